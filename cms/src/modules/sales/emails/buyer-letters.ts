import { isPaidTwice } from '@vitrina/shared/sales/ledger'
import { isUnpaid, type OrderMove } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff } from '@vitrina/shared/sales/payment-methods'
import { mapLink } from '@vitrina/shared/settings/map-link'
import type { EmailBlock } from '../../../platform/mail/email'
import { monthsOf } from '../names/asked-method'
import { CHANGE_LETTERS } from './change-letters'
import { heldUntil, howToPay, payButton, paymentInstructions, toPay } from './how-to-pay'
import {
  addressRow,
  balanceRows,
  deliveryRow,
  facts,
  paragraph,
  pickupRows,
  requestRows,
  shipmentRows,
  summary,
} from './order-blocks'
import { orderPath, type Letter, type OrderNews } from './order-news'

type Subject =
  | 'placed'
  | 'voucher'
  | 'slip'
  | 'failed'
  | 'paid'
  | 'paidLate'
  | 'paidTwice'
  | 'paidMore'
  | 'paidPart'
  | 'paidDifference'
  | 'replacementShipped'
  | 'expired'
  | 'withdrawn'
  | 'voided'
  | 'ready'
  | 'shipped'
  | 'shipmentCorrected'
  | 'delivered'

function letter(news: OrderNews, subject: Subject, ...blocks: EmailBlock[]): Letter {
  const { t } = news
  return {
    subject: t(`email.${subject}.subject`),
    blocks: [paragraph(t(`email.${subject}.body`, toPay(news))), ...blocks],
  }
}

function placed(news: OrderNews): Letter {
  return letter(
    news,
    'placed',
    ...howToPay(news),
    ...summary(news),
    facts(news, [
      ...balanceRows(news),
      deliveryRow(news),
      addressRow(news),
      ...pickupRows(news),
      ...requestRows(news),
    ]),
  )
}

function methodChanged(news: OrderNews): Letter | null {
  const { order, t } = news
  if (!isConfirmedByStaff(order.payment)) return null
  const change = t('email.method.body', { method: t(`payment.${order.payment}`) })
  return {
    subject: t('email.method.subject'),
    blocks: [paragraph(change), ...paymentInstructions(news)],
  }
}

function voucherIssued(news: OrderNews): Letter {
  const { order, t, money, moment } = news
  const {
    voucherUrl: url,
    voucherExpiresAt: expiry,
    amount = news.left,
  } = order.payments?.findLast(({ state }) => state === 'pending') ?? {}
  const terms = facts(news, [
    ['email.pay.amount', money(amount)],
    ['email.pay.deadline', expiry && moment(expiry)],
  ])
  const link: EmailBlock[] = url ? [{ type: 'button', label: t('email.voucher.button'), url }] : []
  return letter(news, order.payment === 'oxxo' ? 'voucher' : 'slip', terms, ...link)
}

function paid(news: OrderNews): Letter {
  const { order, t } = news
  if (order.status === 'cancelled') return letter(news, 'paidLate')
  const balance = facts(news, balanceRows(news))
  if (news.left > 0) return letter(news, 'paidPart', balance, ...howToPay(news), ...summary(news))
  if (order.refundDue > 0)
    return isPaidTwice(order) ? letter(news, 'paidTwice') : letter(news, 'paidMore', balance)
  if (order.status !== 'processing') return letter(news, 'paidDifference', balance)
  const months = monthsOf(order)
  const wasReopened = order.history?.at(-2)?.move === 'reopened'
  return letter(
    news,
    'paid',
    ...(wasReopened ? [paragraph(t('email.paid.reopened'))] : []),
    ...summary(news),
    facts(news, [
      ['email.order.payment', months ? t('order.months', { months }) : null],
      deliveryRow(news),
      addressRow(news),
      ...pickupRows(news),
    ]),
  )
}

function ready(news: OrderNews): Letter {
  const { order, settings, t } = news
  const map: EmailBlock[] = settings.address
    ? [{ type: 'button', label: t('order.map'), url: mapLink(settings.address) }]
    : []
  const due = isUnpaid(order) ? [paragraph(t('email.ready.due', toPay(news))), heldUntil(news)] : []
  return letter(news, 'ready', facts(news, pickupRows(news)), ...due, ...map)
}

function shipped(news: OrderNews, subject: Subject = 'shipped'): Letter {
  const url = news.order.shipment?.url
  const link: EmailBlock[] = url
    ? [{ type: 'button', label: news.t('email.order.track'), url }]
    : []
  return letter(news, subject, facts(news, [...shipmentRows(news), addressRow(news)]), ...link)
}

/** What the order had, and the credit that went back to its card with it. */
function closing(news: OrderNews): EmailBlock[] {
  const isCreditBack = news.order.history?.at(-2)?.move === 'credited'
  return [...(isCreditBack ? [paragraph(news.t('email.creditBack'))] : []), ...summary(news)]
}

function closed(news: OrderNews, subject: 'withdrawn' | 'voided'): Letter {
  return letter(news, subject, ...closing(news), facts(news, balanceRows(news)))
}

function cancelled(news: OrderNews): Letter {
  const { order, t } = news
  const body = t(order.refundDue > 0 ? 'email.cancelled.refundDue' : 'email.cancelled.body')
  return { subject: t('email.cancelled.subject'), blocks: [paragraph(body), ...closing(news)] }
}

function refunded(news: OrderNews): Letter {
  const { order, t, money } = news
  const { manual } = order.refunds?.findLast(({ state }) => state === 'done') ?? {}
  return {
    subject: t('email.refunded.subject'),
    blocks: [
      paragraph(t(manual ? 'email.refunded.manual' : 'email.refunded.provider')),
      facts(news, [
        ['email.refunded.paid', money(order.amountPaid)],
        ['email.refunded.soFar', money(order.amountRefunded)],
      ]),
    ],
  }
}

const LETTERS: Partial<Record<OrderMove, (news: OrderNews) => Letter | null>> = {
  placed,
  'payment-started': methodChanged,
  'voucher-issued': voucherIssued,
  'payment-failed': (news) => letter(news, 'failed', heldUntil(news), payButton(news)),
  paid,
  expired: (news) => letter(news, 'expired', ...closing(news)),
  ready,
  shipped,
  'shipment-corrected': (news) => shipped(news, 'shipmentCorrected'),
  delivered: (news) => letter(news, 'delivered'),
  cancelled,
  refunded,
  withdrawn: (news) => closed(news, 'withdrawn'),
  voided: (news) => closed(news, 'voided'),
  'replacement-shipped': (news) => shipped(news, 'replacementShipped'),
  ...CHANGE_LETTERS,
}

/** Each opens with a greeting and links to the order's page. */
export function buyerLetter(news: OrderNews, move: OrderMove): Letter | null {
  const written = LETTERS[move]?.(news)
  if (!written) return null

  const { order, t } = news
  const url = orderPath(order, order.locale)
  const buttons = written.blocks.filter((block) => block.type === 'button')
  const link: EmailBlock[] = buttons.some((button) => button.url === url)
    ? []
    : [{ type: 'button', label: t('email.order.open'), url, isSecondary: buttons.length > 0 }]
  return { ...written, blocks: [paragraph(t('email.order.greeting')), ...written.blocks, ...link] }
}
