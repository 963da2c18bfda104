import type { PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import { balanceOf, paymentStatusFor, type Balance } from '@vitrina/shared/payments/ledger'
import { HOUR_MS } from '@vitrina/shared/time/durations'
import { ObjectId } from 'mongodb'
import type { Order } from '../../../payload-types'
import { type PlannedSale } from './plan-sales'

type Life = Balance &
  Pick<Order, 'status' | 'paymentStatus' | 'payments' | 'refunds' | 'shipment' | 'deliveredAt'> & {
    history: NonNullable<Order['history']>
  }

interface Terms {
  total: number
  payment: PaymentMethod
  payBy: string
}

const HOURS_UNTIL = { paid: 1, shipped: 40, delivered: 110, refunded: 200 }
const REFUND = 100_00

/** What has happened to a planned order by `now`. */
export function lifeOf(sale: PlannedSale, { total, payment, payBy }: Terms, now: number): Life {
  const after = (hours: number): string => new Date(sale.placedAt + hours * HOUR_MS).toISOString()
  const placed = { move: 'placed', at: after(0) } as const
  if (sale.ending === 'expired') {
    const unpaid = { status: 'cancelled', paymentStatus: 'expired' } as const
    const history: Life['history'] = [placed, { move: 'expired', at: payBy }]
    return { ...unpaid, ...balanceOf({ ...unpaid, total }), history }
  }

  const isDue = (move: keyof typeof HOURS_UNTIL): boolean =>
    sale.placedAt + HOURS_UNTIL[move] * HOUR_MS < now
  const isShipped = sale.delivery !== 'pickup' && isDue('shipped')
  const paidAt = after(HOURS_UNTIL.paid)
  const deliveredAt = isDue('delivered') ? after(HOURS_UNTIL.delivered) : null
  const refundedAt = sale.ending === 'partly-refunded' ? after(HOURS_UNTIL.refunded) : null
  const refund = Math.min(REFUND, Math.floor(total / 2))
  const id = String(new ObjectId())

  const history: Life['history'] = [placed, { move: 'paid', at: paidAt, amount: total }]
  if (isShipped) history.push({ move: 'shipped', at: after(HOURS_UNTIL.shipped) })
  if (deliveredAt) history.push({ move: 'delivered', at: deliveredAt })
  if (refundedAt) history.push({ move: 'refunded', at: refundedAt, amount: refund })

  const money: Pick<Life, 'status' | 'payments' | 'refunds'> = {
    status: deliveredAt ? 'delivered' : isShipped ? 'shipped' : 'processing',
    payments: [{ id, method: payment, state: 'paid', amount: total, startedAt: paidAt, paidAt }],
    refunds: refundedAt
      ? [{ payment: id, state: 'done', amount: refund, manual: true, startedAt: refundedAt }]
      : [],
  }
  return {
    ...money,
    ...balanceOf({ ...money, total }),
    paymentStatus: paymentStatusFor({ ...money, total }) ?? 'paid',
    shipment: isShipped ? { carrier: 'Paquetería de ejemplo' } : {},
    deliveredAt,
    history,
  }
}
