import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { addressLines } from '@vitrina/shared/people/address-lines'
import { addressSchema } from '@vitrina/shared/people/address-schema'
import { describeUnits } from '@vitrina/shared/sales/order-changes'
import { promotionOnGoods } from '@vitrina/shared/sales/promotion-on-goods'
import { shownMethod } from '@vitrina/shared/sales/shown-order'
import type { Order } from '../../../payload-types'
import type { EmailBlock, EmailFact } from '../../../platform/mail/email'
import { askedMethod } from '../names/asked-method'
import { describeBuyer } from '../names/buyer-name'
import { promotionViews } from '../names/promotion-names'
import type { OrderNews } from './order-news'

export type Row = [label: MessageId, value: string | null | undefined]

export function paragraph(text: string): EmailBlock {
  return { type: 'paragraph', text }
}

/** Rows without a value are left out. */
export function facts({ t }: OrderNews, rows: Row[]): EmailBlock {
  return {
    type: 'facts',
    facts: rows.flatMap(([label, value]) => (value ? { label: t(label), value } : [])),
  }
}

function discountLabel({ order, locale, t }: OrderNews): string {
  const promotion = promotionOnGoods(promotionViews(order, locale))
  return promotion?.name ?? t('email.order.discount', { code: order.discountCode ?? '' }).trim()
}

function totals(news: OrderNews): EmailFact[] {
  const { order, delivery, t, money } = news
  const discount = { label: discountLabel(news), value: money(-order.discount) }
  const wasCharged = order.shipping > 0 || order.changes?.some((row) => row.shippingBefore > 0)
  return [
    { label: t('email.order.subtotal'), value: money(order.subtotal) },
    ...(order.discount > 0 ? [discount] : []),
    {
      label: delivery.name,
      value: wasCharged ? money(order.shipping) : t('email.order.free'),
    },
    { label: t('email.order.tax', { rate: order.taxRate }), value: money(order.tax) },
    { label: t('email.order.total'), value: money(order.total) },
  ]
}

export function summary(news: OrderNews): EmailBlock[] {
  const items = news.order.lines.map(({ name, variantName, quantity, unitPrice }) => ({
    name,
    detail: variantName ?? '',
    quantity,
    amount: news.money(unitPrice * quantity),
  }))
  return [
    { type: 'heading', text: news.t('email.order.summary') },
    { type: 'items', items, totals: totals(news) },
  ]
}

/** For an order that is not simply paid or unpaid: what came, what went back and what is left. */
export function balanceRows({ order, left, money }: OrderNews): Row[] {
  const { amountPaid, amountRefunded, refundDue } = order
  const some = (amount: number): string | null => (amount > 0 ? money(amount) : null)
  if (amountPaid === 0) return []
  return [
    ['order.paid', money(amountPaid)],
    ['order.refunded', some(amountRefunded)],
    ['email.order.left', some(left)],
    ['email.order.owed', some(refundDue)],
  ]
}

export function addressRow({ order }: OrderNews): Row {
  const address = addressSchema.safeParse(order.address).data
  return ['email.order.address', address && addressLines(address).join('\n')]
}

export function pickupRows({ order, settings }: OrderNews): Row[] {
  if (order.delivery !== 'pickup') return []
  return [
    ['email.order.address', settings.address],
    ['email.order.hours', settings.hours],
  ]
}

export function deliveryRow({ delivery: { name, estimate } }: OrderNews): Row {
  return ['email.order.delivery', [name, estimate].filter(Boolean).join('\n')]
}

export function shipmentRows({ order }: OrderNews): Row[] {
  return [
    ['email.order.carrier', order.shipment?.carrier],
    ['email.order.tracking', order.shipment?.tracking],
  ]
}

export function invoiceRow({ order: { invoice } }: OrderNews): Row {
  return ['email.order.invoice', invoice?.rfc && `${invoice.name}\n${invoice.rfc}`]
}

export function buyerRow({ order }: OrderNews, name: string): Row {
  return ['email.notice.buyer', describeBuyer({ ...order.buyer, name })]
}

export function listUnits(lines: Order['lines'] | null | undefined): string {
  return (lines ?? []).map(describeUnits).join('\n')
}

export function returnRows({ order, t }: OrderNews): Row[] {
  const request = order.returnRequests?.at(-1)
  if (!request) return []
  return [
    [`returnKind.${request.kind}`, listUnits(request.lines)],
    ['order.return.reason', t(`returnReason.${request.reason}`)],
    ['email.order.note', request.message],
  ]
}

export function requestRows(news: OrderNews): Row[] {
  const { order, t } = news
  return [
    ['email.order.payment', t(shownMethod({ ...order, payment: askedMethod(order) }))],
    invoiceRow(news),
    ['email.order.note', order.note],
  ]
}
