import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { OrderMove } from '@vitrina/shared/sales/order-states'
import { isFree } from '@vitrina/shared/sales/shown-order'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import type { Email, EmailBlock } from '../../../platform/mail/email'
import { dropFailedEmails } from '../../../platform/mail/failed-emails'
import { queueEmails } from '../../../platform/mail/queue-email'
import { shopAddress } from '../../people/team/shop-address'
import { readSettings } from '../../settings/read-settings'
import { buyerName } from '../names/buyer-name'
import { linesIn } from '../names/line-names'
import { findMethods } from '../store/shipping-methods'
import { buyerLetter } from './buyer-letters'
import { addressRow, facts, paragraph, requestRows, shipmentRows, summary } from './order-blocks'
import { orderNews, type Letter, type OrderNews } from './order-news'

const OPTIONAL = ['newOrder', 'paymentConfirmed', 'orderShipped'] as const
type Notice = (typeof OPTIONAL)[number] | 'refundDue' | 'refundFailed' | 'disputed'

const NOTICES: Partial<Record<OrderMove, Notice>> = {
  placed: 'newOrder',
  paid: 'paymentConfirmed',
  shipped: 'orderShipped',
  'refund-failed': 'refundFailed',
  disputed: 'disputed',
}

/** After these, a late email could bring a payment that isn't owed, or give the wrong tracking. */
const OUTDATES_EMAILS: OrderMove[] = ['paid', 'cancelled', 'expired', 'shipment-corrected']

function noticeFor({ refundDue }: Order, move: OrderMove): Notice | undefined {
  return refundDue > 0 && (move === 'paid' || move === 'cancelled') ? 'refundDue' : NOTICES[move]
}

/** Settings can silence the routine notices, and never one about money that is owed or disputed. */
function shopNotice(news: OrderNews, move: OrderMove): Letter | null {
  const { order, settings, t } = news
  const notice = noticeFor(order, move)
  const setting = OPTIONAL.find((name) => name === notice)
  if (!notice || (setting && !settings.notifications?.[setting])) return null

  const { email, phone } = order.buyer
  const name = buyerName(order, DEFAULT_LOCALE)
  const buyer = [name, email, phone && displayPhone(phone)].filter(Boolean).join('\n')
  const blocks: EmailBlock[] = [
    paragraph(t(`email.notice.${notice}.body`)),
    { type: 'button', label: t('email.notice.open'), url: adminOrderPath(order.number) },
    facts(news, [
      ['email.notice.buyer', buyer],
      addressRow(news),
      ...shipmentRows(news),
      ...requestRows(news),
    ]),
    ...summary(news),
  ]
  if (setting) blocks.push({ type: 'note', text: t('email.notice.optional') })
  return { subject: t(`email.notice.${notice}.subject`), blocks }
}

/**
 * Queues the emails for the last entry of the order's history, in the transaction that wrote it.
 * `known` spares two reads to a caller that has the method, and the settings in the order's language.
 */
export async function announceOrder(
  req: PayloadRequest,
  order: Order,
  known?: { settings: Setting; method: ShippingMethod | null },
): Promise<void> {
  const { locale, buyer } = order
  const move = order.history?.at(-1)?.move
  // A free order is marked paid as it is placed, which is no news.
  if (!move || (move === 'paid' && isFree(order))) return
  const { settings, method } = known ?? {
    settings: await readSettings(req, locale),
    method: (await findMethods(req)).find(({ key }) => key === order.delivery),
  }

  const about = adminOrderPath(order.number)
  if (OUTDATES_EMAILS.includes(move)) await dropFailedEmails(req, { about })
  const emails: Email[] = []
  const letter = buyerLetter(orderNews(order, settings, locale, method), move)
  if (letter && buyer.email) emails.push({ ...letter, to: buyer.email, locale, about })

  const lines = await linesIn(req, order, DEFAULT_LOCALE)
  const notice = shopNotice(orderNews({ ...order, lines }, settings, DEFAULT_LOCALE), move)
  const to = notice && (await shopAddress(req, settings))
  const replyTo = buyer.email ?? undefined
  if (notice && to) emails.push({ ...notice, to, replyTo, locale: DEFAULT_LOCALE })
  await queueEmails(req, emails)
}
