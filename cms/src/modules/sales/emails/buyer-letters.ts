import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import { isUnpaid, type OrderMove } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff, type StaffMethod } from '@vitrina/shared/sales/payment-methods'
import { mapLink } from '@vitrina/shared/settings/map-link'
import type { EmailBlock } from '../../../platform/mail/email'
import { bankDetails } from '../../settings/read-settings'
import {
  addressRow,
  deliveryRow,
  facts,
  paragraph,
  pickupRows,
  requestRows,
  shipmentRows,
  summary,
} from './order-blocks'
import { orderPath, type Letter, type OrderNews } from './order-news'

function heldUntil({ order, t, moment }: OrderNews): EmailBlock {
  return { type: 'note', text: t('email.pay.held', { date: moment(order.payBy) }) }
}

function payButton({ order, t }: OrderNews): EmailBlock {
  return { type: 'button', label: t('email.pay.button'), url: orderPath(order, order.locale) }
}

function byTransfer(news: OrderNews): EmailBlock[] {
  const { order, settings, t, money, moment } = news
  const account = bankDetails(settings)
  return [
    paragraph(t(account ? 'email.pay.transfer' : 'email.pay.askForBank')),
    facts(news, [
      ['email.pay.bank', account?.bank],
      ['email.pay.holder', account?.holder],
      ['email.pay.clabe', account?.clabe],
      ['email.pay.reference', String(order.number)],
      ['email.pay.amount', money(order.total)],
      ['email.pay.deadline', moment(order.payBy)],
    ]),
  ]
}

function byWhatsApp(news: OrderNews): EmailBlock[] {
  const { settings, t } = news
  const blocks = [paragraph(t('email.pay.whatsapp')), heldUntil(news)]
  if (!settings.whatsapp) return blocks
  const url = whatsAppLink(settings.whatsapp, t('email.pay.whatsapp.message'))
  return [...blocks, { type: 'button', label: t('email.pay.whatsapp.button'), url }]
}

const INSTRUCTIONS: Record<StaffMethod, (news: OrderNews) => EmailBlock[]> = {
  transfer: byTransfer,
  whatsapp: byWhatsApp,
  'in-store': (news) => [paragraph(news.t('email.pay.in-store')), heldUntil(news)],
}

function paymentInstructions(news: OrderNews): EmailBlock[] {
  const { payment } = news.order
  if (isConfirmedByStaff(payment)) return INSTRUCTIONS[payment](news)
  // A provider's own page soon expires, and the order's page can always open another.
  return [paragraph(news.t('email.pay.online')), heldUntil(news), payButton(news)]
}

type Subject =
  | 'placed'
  | 'voucher'
  | 'failed'
  | 'paid'
  | 'paidLate'
  | 'paidTwice'
  | 'expired'
  | 'ready'
  | 'shipped'
  | 'shipmentCorrected'
  | 'delivered'

function letter({ t }: OrderNews, subject: Subject, ...blocks: EmailBlock[]): Letter {
  return {
    subject: t(`email.${subject}.subject`),
    blocks: [paragraph(t(`email.${subject}.body`)), ...blocks],
  }
}

function placed(news: OrderNews): Letter {
  const howToPay: EmailBlock[] = [
    { type: 'heading', text: news.t('email.pay.title') },
    ...paymentInstructions(news),
  ]
  return letter(
    news,
    'placed',
    ...(news.order.total > 0 ? howToPay : []),
    ...summary(news),
    facts(news, [deliveryRow(news), addressRow(news), ...pickupRows(news), ...requestRows(news)]),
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
  const { voucherUrl: url, voucherExpiresAt: expiry } =
    order.payments?.findLast(({ state }) => state === 'pending') ?? {}
  const terms = facts(news, [
    ['email.pay.amount', money(order.total)],
    ['email.pay.deadline', expiry && moment(expiry)],
  ])
  const link: EmailBlock[] = url ? [{ type: 'button', label: t('email.voucher.button'), url }] : []
  return letter(news, 'voucher', terms, ...link)
}

function paid(news: OrderNews): Letter {
  const { order, t } = news
  if (order.status === 'cancelled') return letter(news, 'paidLate')
  if (order.refundDue > 0) return letter(news, 'paidTwice')
  const wasReopened = order.history?.at(-2)?.move === 'reopened'
  return letter(
    news,
    'paid',
    ...(wasReopened ? [paragraph(t('email.paid.reopened'))] : []),
    ...summary(news),
    facts(news, [deliveryRow(news), addressRow(news), ...pickupRows(news)]),
  )
}

function ready(news: OrderNews): Letter {
  const { order, settings, t } = news
  const map: EmailBlock[] = settings.address
    ? [{ type: 'button', label: t('order.map'), url: mapLink(settings.address) }]
    : []
  const due = isUnpaid(order) ? [paragraph(t('email.ready.due')), heldUntil(news)] : []
  return letter(news, 'ready', facts(news, pickupRows(news)), ...due, ...map)
}

function shipped(news: OrderNews, subject: Subject = 'shipped'): Letter {
  const url = news.order.shipment?.url
  const link: EmailBlock[] = url
    ? [{ type: 'button', label: news.t('email.order.track'), url }]
    : []
  return letter(news, subject, facts(news, [...shipmentRows(news), addressRow(news)]), ...link)
}

function cancelled(news: OrderNews): Letter {
  const { order, t } = news
  const body = t(order.refundDue > 0 ? 'email.cancelled.refundDue' : 'email.cancelled.body')
  return { subject: t('email.cancelled.subject'), blocks: [paragraph(body), ...summary(news)] }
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
  expired: (news) => letter(news, 'expired', ...summary(news)),
  ready,
  shipped,
  'shipment-corrected': (news) => shipped(news, 'shipmentCorrected'),
  delivered: (news) => letter(news, 'delivered'),
  cancelled,
  refunded,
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
