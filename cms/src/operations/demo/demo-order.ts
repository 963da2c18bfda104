import { randomBytes } from 'node:crypto'
import { DAY_MS, HOUR_MS } from '@vitrina/shared/platform/durations'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { paymentStatusFor, sumsOf, type Sums } from '@vitrina/shared/sales/ledger'
import { NEW_ORDER_STATE } from '@vitrina/shared/sales/order-states'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import { NO_CHARGE } from '@vitrina/shared/sales/shipping-rates'
import { computeTotals } from '@vitrina/shared/sales/totals'
import { paymentDeadline } from '../../modules/sales/pricing/offered-payments'
import type { PricedCart } from '../../modules/sales/pricing/price-cart'
import { IN_PESOS } from '../../modules/sales/shipping/suggestions'
import type { Order } from '../../payload-types'
import { newId, type Id } from '../../platform/database/ids'
import { DEMO_COURIER, DEMO_SALE } from './demo-offers'
import type { PlannedSale } from './plan-sales'

type Life = Sums &
  Pick<Order, 'status' | 'paymentStatus' | 'payments' | 'refunds' | 'shipment' | 'deliveredAt'> & {
    history: NonNullable<Order['history']>
  }

interface Terms {
  total: number
  payment: PaymentMethod
  payBy: string
}

const HOURS_UNTIL = { paid: 1, shipped: 40, delivered: 110, refunded: 200 }
const HOURS_BY_COURIER = { ...HOURS_UNTIL, shipped: 3, delivered: 4 }
const REFUND = 100_00
const SHIPPING = { ...IN_PESOS, pickup: 0, [DEMO_COURIER.key]: DEMO_COURIER.rate.price }

/** What has happened to a planned order by `now`. */
function lifeOf(sale: PlannedSale, { total, payment, payBy }: Terms, now: number): Life {
  const after = (count: number): string => new Date(sale.placedAt + count * HOUR_MS).toISOString()
  const placed = { move: 'placed', at: after(0) } as const
  if (sale.ending === 'layaway')
    return { ...NEW_ORDER_STATE, ...sumsOf({ ...NEW_ORDER_STATE, total }), history: [placed] }
  if (sale.ending === 'expired') {
    const unpaid = { status: 'cancelled', paymentStatus: 'expired' } as const
    const history: Life['history'] = [placed, { move: 'expired', at: payBy }]
    return { ...unpaid, ...sumsOf({ ...unpaid, total }), history }
  }

  const isLocal = sale.delivery === DEMO_COURIER.key
  const hours = isLocal ? HOURS_BY_COURIER : HOURS_UNTIL
  const isDue = (move: keyof typeof hours): boolean => sale.placedAt + hours[move] * HOUR_MS < now
  const isShipped = sale.delivery !== 'pickup' && isDue('shipped')
  const paidAt = after(hours.paid)
  const deliveredAt = isDue('delivered') ? after(hours.delivered) : null
  const refundedAt = sale.ending === 'partly-refunded' ? after(hours.refunded) : null
  const refund = Math.min(REFUND, Math.floor(total / 2))
  const id = String(newId())
  const tender = payment === 'transfer' ? 'transfer' : 'cash'

  const history: Life['history'] = [placed, { move: 'paid', at: paidAt, amount: total }]
  if (isShipped) history.push({ move: 'shipped', at: after(hours.shipped) })
  if (deliveredAt) history.push({ move: 'delivered', at: deliveredAt })
  if (refundedAt) history.push({ move: 'refunded', at: refundedAt, amount: refund })

  const money: Pick<Life, 'status' | 'payments' | 'refunds'> = {
    status: deliveredAt ? 'delivered' : isShipped ? 'shipped' : 'processing',
    payments: [
      { id, tender, method: payment, state: 'paid', amount: total, startedAt: paidAt, paidAt },
    ],
    refunds: refundedAt
      ? [{ payment: id, state: 'done', amount: refund, manual: true, startedAt: refundedAt }]
      : [],
  }
  return {
    ...money,
    ...sumsOf({ ...money, total }),
    paymentStatus: paymentStatusFor({ ...money, total, paymentStatus: 'paid' }),
    shipment: isShipped ? { carrier: `${isLocal ? 'Mensajería' : 'Paquetería'} de ejemplo` } : {},
    deliveredAt,
    history,
  }
}

export type DemoOrder = Omit<Order, 'id'> & { _id: Id }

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
  return (rows ?? []).map((row) => ({ id: String(newId()), ...row }))
}

type Line = PricedCart['lines'][number]

function beforeSale({ saleId: _saleId, listPrice, ...line }: Line): Line {
  return { ...line, unitPrice: listPrice ?? line.unitPrice }
}

export function demoOrder(
  sale: PlannedSale,
  { number, customer, priced, now }: Circumstances,
): DemoOrder {
  const { buyer, delivery, channel, visit } = sale
  const { settings } = priced
  const { currency, taxRate } = settings
  const isSaleOn = sale.placedAt > now - DEMO_SALE.daysOld * DAY_MS
  const lines = sale.items.flatMap(({ variantId, quantity }) => {
    const line = priced.lines.find((line) => line.variantId === variantId)
    return line ? { ...(isSaleOn ? line : beforeSale(line)), quantity } : []
  })
  const price = SHIPPING[delivery]
  const freeAbove = delivery === 'standard' ? IN_PESOS.freeAbove : null
  const totals = computeTotals({ lines, charge: { ...NO_CHARGE, price, freeAbove }, taxRate })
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
    ...{ channel, visit },
    ...(channel !== 'shop' && { tender: payment === 'transfer' ? 'transfer' : 'cash' }),
    ...(delivery === DEMO_COURIER.key && { deliveryNames: DEMO_COURIER.name }),
    _id: newId(),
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
