import { needsAddress, type DeliveryMethod } from './delivery'

export const ORDER_STATUSES = ['processing', 'shipped', 'delivered', 'cancelled'] as const
export type OrderStatus = (typeof ORDER_STATUSES)[number]

export const PAYMENT_STATUSES = [
  'awaiting',
  'paid',
  'partly-refunded',
  'refunded',
  'failed',
  'expired',
] as const
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number]

export interface OrderState {
  status: OrderStatus
  paymentStatus: PaymentStatus
}

export const NEW_ORDER_STATE: OrderState = { status: 'processing', paymentStatus: 'awaiting' }

/** No money has come yet, and it still may. */
export const UNPAID: readonly PaymentStatus[] = ['awaiting', 'failed']
const SETTLED: readonly PaymentStatus[] = ['paid', 'partly-refunded']
const EVER_PAID: readonly PaymentStatus[] = [...SETTLED, 'refunded']

interface Move {
  /** A list that is left out allows every value. */
  from: { status?: readonly OrderStatus[]; paymentStatus?: readonly PaymentStatus[] }
  /** Moves of money leave the payment status to `paymentStatusFor`. */
  to: Partial<OrderState>
}

/** Everything that can happen to an order. Each is an entry in its history. */
export const ORDER_MOVES = {
  placed: { from: { status: [] }, to: NEW_ORDER_STATE },
  /** The buyer tries again, or another way. */
  'payment-started': {
    from: { status: ['processing'], paymentStatus: UNPAID },
    to: { paymentStatus: 'awaiting' },
  },
  'voucher-issued': {
    from: { status: ['processing'], paymentStatus: UNPAID },
    to: { paymentStatus: 'awaiting' },
  },
  'payment-failed': {
    from: { status: ['processing'], paymentStatus: UNPAID },
    to: { paymentStatus: 'failed' },
  },
  /** Money is never turned away, whatever the order's state. */
  paid: { from: {}, to: {} },
  expired: {
    from: { status: ['processing'], paymentStatus: UNPAID },
    to: { status: 'cancelled', paymentStatus: 'expired' },
  },
  /** Money came late, and the stock was still there. */
  reopened: {
    from: { status: ['cancelled'], paymentStatus: [...UNPAID, 'expired'] },
    to: { status: 'processing' },
  },
  /** For pickup, where it may be paid. It is no status: `readyAt` holds it. */
  ready: { from: { status: ['processing'], paymentStatus: [...UNPAID, ...SETTLED] }, to: {} },
  shipped: { from: { status: ['processing'], paymentStatus: SETTLED }, to: { status: 'shipped' } },
  'shipment-corrected': { from: { status: ['shipped', 'delivered'] }, to: {} },
  delivered: {
    from: { status: ['processing', 'shipped'], paymentStatus: SETTLED },
    to: { status: 'delivered' },
  },
  cancelled: { from: { status: ['processing', 'shipped'] }, to: { status: 'cancelled' } },
  refunded: { from: { paymentStatus: EVER_PAID }, to: {} },
  'refund-failed': { from: { paymentStatus: EVER_PAID }, to: {} },
  disputed: { from: { paymentStatus: EVER_PAID }, to: {} },
  /** An owner has dealt with a dispute, or with money that won't be refunded. */
  resolved: { from: { paymentStatus: EVER_PAID }, to: {} },
  noted: { from: {}, to: {} },
} as const satisfies Record<string, Move>

export type OrderMove = keyof typeof ORDER_MOVES
export const ORDER_MOVE_NAMES = Object.keys(ORDER_MOVES) as OrderMove[]

/** What the buyer's timeline leaves out. */
export const STAFF_ONLY_MOVES: readonly OrderMove[] = [
  'noted',
  'disputed',
  'resolved',
  'refund-failed',
]

/** After these, an order that was resolved may need attention again. */
export const UNSETTLING_MOVES: readonly OrderMove[] = [
  'paid',
  'cancelled',
  'refund-failed',
  'disputed',
]

export function allowsMove(order: OrderState, move: OrderMove): boolean {
  const { status = ORDER_STATUSES, paymentStatus = PAYMENT_STATUSES }: Move['from'] =
    ORDER_MOVES[move].from
  return status.includes(order.status) && paymentStatus.includes(order.paymentStatus)
}

export function isUnpaid(order: OrderState): boolean {
  return allowsMove(order, 'payment-started')
}

export function mayBeMadeReady(
  order: OrderState & { delivery: DeliveryMethod; readyAt?: unknown },
): boolean {
  return allowsMove(order, 'ready') && !needsAddress(order.delivery) && !order.readyAt
}
