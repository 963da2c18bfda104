import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../payload-types'
import { queueEmail } from '../email/queue-email'
import { shopAddress } from '../email/shop-address'
import { readSettings } from '../settings/read-settings'
import { buyerLetter } from './buyer-letters'
import { orderNews } from './order-news'
import { shopNotice } from './shop-notices'

/** Queues the emails for the last entry of the order's history, in the transaction that wrote it. */
export async function announceOrder(req: PayloadRequest, order: Order): Promise<void> {
  const { locale, buyer } = order
  const move = order.history?.at(-1)?.move
  // A free order is marked paid as it is placed, which is no news.
  if (!move || (move === 'paid' && order.total === 0)) return
  const settings = await readSettings(req, locale)

  const letter = buyerLetter(orderNews(order, settings, locale), move)
  if (letter && buyer.email) await queueEmail(req, { ...letter, to: buyer.email, locale })

  const notice = shopNotice(orderNews(order, settings, DEFAULT_LOCALE), move)
  const to = notice && (await shopAddress(req, settings))
  const replyTo = buyer.email ?? undefined
  if (notice && to) await queueEmail(req, { ...notice, to, replyTo, locale: DEFAULT_LOCALE })
}
