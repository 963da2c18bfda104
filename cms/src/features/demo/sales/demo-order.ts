import { randomBytes } from 'node:crypto'
import { needsAddress } from '@vitrina/shared/orders/delivery'
import { computeTotals } from '@vitrina/shared/orders/totals'
import { ObjectId } from 'mongodb'
import type { Order } from '../../../payload-types'
import { paymentDeadline } from '../../orders/offered-payments'
import type { PricedCart } from '../../orders/price-cart'
import { shippingRates } from '../../settings/read-settings'
import { lifeOf } from './order-life'
import type { PlannedSale } from './plan-sales'

export type DemoOrder = Omit<Order, 'id'> & { _id: ObjectId }

interface Circumstances {
  number: number
  customer: string | undefined
  /** One of everything that the demo sells, as checkout describes it. */
  priced: PricedCart
  now: number
}

const ADDRESS = {
  street: 'Calle de Ejemplo',
  exteriorNumber: '45',
  neighborhood: 'Centro',
  postalCode: '06000',
  municipality: 'Cuauhtémoc',
  state: 'CMX',
} as const

function withIds<Row>(rows: Row[] | null | undefined): Row[] {
  return (rows ?? []).map((row) => ({ id: String(new ObjectId()), ...row }))
}

export function demoOrder(
  sale: PlannedSale,
  { number, customer, priced, now }: Circumstances,
): DemoOrder {
  const { buyer, delivery } = sale
  const { settings } = priced
  const { currency, taxRate } = settings
  const lines = sale.items.flatMap(({ variantId, quantity }) => {
    const line = priced.lines.find((line) => line.variantId === variantId)
    return line ? { ...line, quantity } : []
  })
  const totals = computeTotals({ lines, delivery, rates: shippingRates(settings), taxRate })
  // Only ways that staff confirm, so that no refund of an example reaches a provider.
  const payment = delivery === 'pickup' ? 'in-store' : 'transfer'
  const placedAt = new Date(sale.placedAt)
  const payBy = paymentDeadline(settings, payment, placedAt)
  const life = lifeOf(sale, { total: totals.total, payment, payBy }, now)
  const token = randomBytes(24).toString('base64url')
  return {
    ...totals,
    ...life,
    ...{ number, customer, buyer, delivery, payment, payBy, currency, taxRate, token },
    _id: new ObjectId(),
    lines: withIds(totals.lines),
    refunds: withIds(life.refunds),
    history: withIds(life.history),
    address: needsAddress(delivery) ? ADDRESS : {},
    locale: 'es',
    idempotencyKey: `demo:${token}`,
    requestHash: 'demo',
    demo: true,
    createdAt: placedAt.toISOString(),
    updatedAt: life.history.at(-1)?.at ?? placedAt.toISOString(),
  }
}
