import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import { isPaidTwice } from '@vitrina/shared/sales/ledger'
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
import { showCardCode } from '../gift-cards/card-codes'
import { buyerName } from '../names/buyer-name'
import { linesIn } from '../names/line-names'
import { findCard } from '../store/gift-cards'
import { findMethods } from '../store/shipping-methods'
import { buyerLetter } from './buyer-letters'
import {
  addressRow,
  balanceRows,
  buyerRow,
  facts,
  paragraph,
  requestRows,
  returnRows,
  shipmentRows,
  summary,
} from './order-blocks'
import { orderNews, type Letter, type OrderNews } from './order-news'

/** The routine notices, each with the setting that can silence it. */
const SWITCHES = {
  newOrder: 'newOrder',
  withdrawn: 'newOrder',
  paymentConfirmed: 'paymentConfirmed',
  paidPart: 'paymentConfirmed',
  orderShipped: 'orderShipped',
} as const
type Routine = keyof typeof SWITCHES
type Notice =
  | Routine
  | ('refundDue' | 'overpaid' | 'refundFailed' | 'disputed')
  | ('disputeWon' | 'disputeLost' | 'doubted' | 'doubled')
  | ('receipt' | 'returnRequest' | 'invoiceRequest' | 'remind')

const isRoutine = (notice: Notice): notice is Routine => Object.hasOwn(SWITCHES, notice)

const NOTICES: Partial<Record<OrderMove, Notice>> = {
  placed: 'newOrder',
  paid: 'paymentConfirmed',
  shipped: 'orderShipped',
  'refund-failed': 'refundFailed',
  disputed: 'disputed',
  'dispute-won': 'disputeWon',
  'dispute-lost': 'disputeLost',
  doubted: 'doubted',
  'refund-doubled': 'doubled',
  withdrawn: 'withdrawn',
  'receipt-sent': 'receipt',
  'return-requested': 'returnRequest',
}

/** After these, a late email could bring a payment that isn't owed, give the wrong tracking or go to the wrong person. */
const OUTDATES_EMAILS: OrderMove[] = [
  ...(['paid', 'cancelled', 'expired', 'withdrawn', 'voided'] as const),
  ...(['shipment-corrected', 'details-corrected'] as const),
]

function noticeFor({ order, left }: OrderNews, move: OrderMove): Notice | undefined {
  if (order.refundDue > 0 && ['paid', 'cancelled', 'voided'].includes(move))
    return order.status !== 'cancelled' && !isPaidTwice(order) ? 'overpaid' : 'refundDue'
  if (move === 'paid' && (left > 0 || order.status !== 'processing')) return 'paidPart'
  if (move === 'invoice-requested' && !order.history?.at(-1)?.by) return 'invoiceRequest'
  // Someone has to write to her another way.
  if (move === 'reminded' && !order.buyer.email) return 'remind'
  return NOTICES[move]
}

/** Settings can silence the routine notices, and never one about money that is owed or disputed. */
function shopNotice(news: OrderNews, move: OrderMove): Letter | null {
  const { order, settings, t } = news
  const notice = noticeFor(news, move)
  const setting = notice && isRoutine(notice) && SWITCHES[notice]
  if (!notice || (setting && !settings.notifications?.[setting])) return null

  const blocks: EmailBlock[] = [
    paragraph(t(`email.notice.${notice}.body`)),
    { type: 'button', label: t('email.notice.open'), url: adminOrderPath(order.number) },
    facts(news, [
      buyerRow(news, buyerName(order, DEFAULT_LOCALE)),
      ...(notice === 'returnRequest' ? returnRows(news) : []),
      ...(news.left > 0 ? balanceRows(news) : []),
      addressRow(news),
      ...shipmentRows(news),
      ...requestRows(news),
    ]),
    ...summary(news),
  ]
  if (setting) blocks.push({ type: 'note', text: t('email.notice.optional') })
  return { subject: t(`email.notice.${notice}.subject`), blocks }
}

/** The code of a card that she paid with is not sent: she may have passed it on. */
async function newCreditOf(req: PayloadRequest, order: Order): Promise<string | undefined> {
  const card = await findCard(req, order.refunds?.at(-1)?.giftCard ?? '')
  return card?.order === order.number ? showCardCode(card.code) : undefined
}

/**
 * Queues the emails for a move, in the transaction that made it.
 * `known` spares two reads to a caller that has the method, and the settings in the order's language.
 * `amount` tells several payments as one.
 */
export async function announceOrder(
  req: PayloadRequest,
  found: Order,
  move: OrderMove,
  {
    known,
    amount,
  }: { known?: { settings: Setting; method: ShippingMethod | null }; amount?: number } = {},
): Promise<void> {
  const order = amount ? { ...found, history: [{ move, at: found.updatedAt, amount }] } : found
  const { locale, buyer } = order
  // A free order is marked paid as it is placed, which is no news.
  if (move === 'paid' && isFree(order)) return
  const { settings, method } = known ?? {
    settings: await readSettings(req, locale),
    method: (await findMethods(req)).find(({ key }) => key === order.delivery),
  }

  const about = adminOrderPath(order.number)
  if (OUTDATES_EMAILS.includes(move)) await dropFailedEmails(req, { about })
  const emails: Email[] = []
  const newCredit = move === 'credited' ? await newCreditOf(req, order) : undefined
  const letter = buyerLetter({ ...orderNews(order, settings, locale, method), newCredit }, move)
  if (letter && buyer.email) emails.push({ ...letter, to: buyer.email, locale, about })

  const lines = await linesIn(req, order, DEFAULT_LOCALE)
  const notice = shopNotice(orderNews({ ...order, lines }, settings, DEFAULT_LOCALE), move)
  const to = notice && (await shopAddress(req, settings))
  const replyTo = buyer.email ?? undefined
  if (notice && to) emails.push({ ...notice, to, replyTo, locale: DEFAULT_LOCALE })
  await queueEmails(req, emails)
}
