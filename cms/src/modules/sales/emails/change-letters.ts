import { mapValues } from '@vitrina/shared/platform/map-values'
import type { OrderMove } from '@vitrina/shared/sales/order-states'
import type { EmailBlock } from '../../../platform/mail/email'
import { heldUntil, howToPay } from './how-to-pay'
import {
  addressRow,
  balanceRows,
  buyerRow,
  deliveryRow,
  facts,
  invoiceRow,
  listUnits,
  paragraph,
  pickupRows,
  returnRows,
  summary,
  type Row,
} from './order-blocks'
import type { Letter, OrderNews } from './order-news'

// What a buyer is told when her order changes, or when something that she asked for is answered.

function totalRows({ order, money, t }: OrderNews): Row[] {
  const change = order.changes?.at(-1)
  if (!change) return []
  const fromTo = (before: number, after: number): string | null =>
    before === after ? null : t('order.change.fromTo', { from: money(before), to: money(after) })
  return [
    ['order.change.shipping', fromTo(change.shippingBefore, change.shippingAfter)],
    ['email.order.total', fromTo(change.totalBefore, change.totalAfter) ?? t('order.change.same')],
  ]
}

function settlement(news: OrderNews): EmailBlock[] {
  const owed = news.order.refundDue > 0 ? [paragraph(news.t('email.changed.owed'))] : []
  return [...owed, ...howToPay(news)]
}

function changed(news: OrderNews): EmailBlock[] {
  const { order, t } = news
  const { removed, added } = order.changes?.at(-1) ?? {}
  return [
    facts(news, [
      ['order.change.removed', listUnits(removed)],
      ['order.change.added', listUnits(added)],
      ...totalRows(news),
      ...balanceRows(news),
    ]),
    ...(order.replacementSince ? [paragraph(t('order.replacement'))] : []),
    ...settlement(news),
    ...(order.lines.length > 0 ? summary(news) : []),
  ]
}

function addressCorrected(news: OrderNews): EmailBlock[] {
  const place = [deliveryRow(news), addressRow(news), ...pickupRows(news)]
  const { changes, history } = news.order
  const wasRepriced = (changes?.at(-1)?.at ?? '') > (history?.at(-2)?.at ?? '')
  if (!wasRepriced) return [facts(news, place)]
  return [facts(news, [...place, ...totalRows(news), ...balanceRows(news)]), ...settlement(news)]
}

const answered = (answer?: string | null): EmailBlock[] => (answer ? [paragraph(answer)] : [])

function returnAnswered(news: OrderNews): EmailBlock[] {
  return [...answered(news.order.returnRequests?.at(-1)?.answer), facts(news, returnRows(news))]
}

function invoiced(news: OrderNews): EmailBlock[] {
  const hasFiles = news.order.files?.some(({ kind }) => kind !== 'receipt')
  const where = hasFiles ? [paragraph(news.t('email.invoiced.files'))] : []
  return [...where, facts(news, [invoiceRow(news)])]
}

function credited(news: OrderNews): EmailBlock[] {
  const { newCredit, t } = news
  if (!newCredit) return [paragraph(t('email.credited.back'))]
  return [paragraph(t('email.credited.new')), facts(news, [['email.giftCard.code', newCredit]])]
}

const owing = (news: OrderNews): EmailBlock[] => [facts(news, balanceRows(news)), ...howToPay(news)]

/** `email.<move>.subject` and `.body` open each. */
const DETAILS = {
  changed,
  credited,
  'details-corrected': (news) => [facts(news, [buyerRow(news, news.order.buyer.name)])],
  'address-corrected': addressCorrected,
  'deadline-changed': (news) => [heldUntil(news), facts(news, balanceRows(news))],
  reminded: owing,
  'receipt-declined': (news) => [...answered(news.order.history?.at(-1)?.note), ...owing(news)],
  'payment-undone': owing,
  'credit-cancelled': () => [],
  'return-requested': (news) => [facts(news, returnRows(news))],
  'return-accepted': returnAnswered,
  'return-declined': returnAnswered,
  'invoice-requested': (news) => [facts(news, [invoiceRow(news)])],
  'invoice-dropped': () => [],
  invoiced,
} satisfies Partial<Record<OrderMove, (news: OrderNews) => EmailBlock[]>>

export const CHANGE_LETTERS = mapValues(DETAILS, (details, move) => (news: OrderNews): Letter => ({
  subject: news.t(`email.${move}.subject`),
  blocks: [paragraph(news.t(`email.${move}.body`)), ...details(news)],
}))
