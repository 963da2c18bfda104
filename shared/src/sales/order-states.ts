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
  'partly-paid',
] as const
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number]

export interface OrderState {
  status: OrderStatus
  paymentStatus: PaymentStatus
}

export const NEW_ORDER_STATE: OrderState = { status: 'processing', paymentStatus: 'awaiting' }

/** The buyer owes all of it, or a part. */
export const UNPAID: readonly PaymentStatus[] = ['awaiting', 'failed', 'partly-paid']
/** The buyer owes nothing, and the shop has not returned it all. */
export const SETTLED: readonly PaymentStatus[] = ['paid', 'partly-refunded']
const EVER_PAID: readonly PaymentStatus[] = [...SETTLED, 'refunded', 'partly-paid']

const SENT: readonly OrderStatus[] = ['shipped', 'delivered']
export const STANDING: readonly OrderStatus[] = ['processing', ...SENT]

/** An exchange can leave something to pay for goods that have already left. */
const OWING = { status: STANDING, paymentStatus: UNPAID } as const
const WAITING = { status: ['processing'], paymentStatus: UNPAID } as const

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
  'payment-started': { from: OWING, to: { paymentStatus: 'awaiting' } },
  'voucher-issued': { from: OWING, to: { paymentStatus: 'awaiting' } },
  'payment-failed': { from: OWING, to: { paymentStatus: 'failed' } },
  /** Money is never turned away, whatever the order's state. */
  paid: { from: {}, to: {} },
  expired: { from: WAITING, to: { status: 'cancelled', paymentStatus: 'expired' } },
  /** Money came late, and the stock was still there. */
  reopened: {
    from: { status: ['cancelled'], paymentStatus: [...UNPAID, 'expired'] },
    to: { status: 'processing' },
  },
  /** For pickup, where it may be paid. It is no status: `readyAt` holds it. */
  ready: { from: { status: ['processing'], paymentStatus: [...UNPAID, ...SETTLED] }, to: {} },
  shipped: { from: { status: ['processing'], paymentStatus: SETTLED }, to: { status: 'shipped' } },
  'shipment-corrected': { from: { status: SENT }, to: {} },
  delivered: {
    from: { status: ['processing', 'shipped'], paymentStatus: SETTLED },
    to: { status: 'delivered' },
  },
  cancelled: { from: { status: ['processing', 'shipped'] }, to: { status: 'cancelled' } },
  /** What limits a refund is what was paid, not the order's state. */
  refunded: { from: {}, to: {} },
  'refund-failed': { from: {}, to: {} },
  disputed: { from: { paymentStatus: EVER_PAID }, to: {} },
  'dispute-won': { from: {}, to: {} },
  'dispute-lost': { from: {}, to: {} },
  /** A provider reported another amount than was asked, or a status that the shop doesn't know. */
  doubted: { from: {}, to: {} },
  /** Money went back twice in the same amount, by two ways. An owner says whether it really did. */
  'refund-doubled': { from: {}, to: {} },
  'refunds-merged': { from: {}, to: {} },
  'refunds-apart': { from: {}, to: {} },
  /** An owner has dealt with a dispute, or with money that won't be refunded or collected. */
  resolved: { from: {}, to: {} },
  noted: { from: {}, to: {} },

  /** A refund onto a gift card, or as store credit. */
  credited: { from: {}, to: {} },
  'credit-cancelled': { from: {}, to: {} },
  /** Staff recorded money that never came. */
  'payment-undone': { from: { status: STANDING }, to: { paymentStatus: 'awaiting' } },
  /** The buyer of a payment link gave her details. */
  claimed: { from: { status: ['processing'] }, to: {} },
  /** By its buyer. */
  withdrawn: { from: WAITING, to: { status: 'cancelled' } },
  /** A sale that staff recorded by mistake. */
  voided: { from: { status: ['processing', 'delivered'] }, to: { status: 'cancelled' } },
  'receipt-sent': { from: OWING, to: {} },
  'receipt-declined': { from: OWING, to: {} },
  'deadline-changed': { from: OWING, to: {} },
  reminded: { from: OWING, to: {} },

  /** Lines left, or came: a change, an exchange or a return. */
  changed: { from: { status: STANDING }, to: {} },
  'replacement-shipped': { from: { status: SENT, paymentStatus: SETTLED }, to: {} },
  'replacement-delivered': { from: { status: SENT, paymentStatus: SETTLED }, to: {} },
  'return-requested': { from: { status: SENT }, to: {} },
  'return-accepted': { from: { status: SENT }, to: {} },
  'return-declined': { from: { status: SENT }, to: {} },

  'details-corrected': { from: {}, to: {} },
  /** While something has yet to leave: see `hasToLeave`. */
  'address-corrected': { from: { status: STANDING }, to: {} },
  'invoice-requested': { from: { status: STANDING }, to: {} },
  'invoice-dropped': { from: {}, to: {} },
  invoiced: { from: {}, to: {} },
} as const satisfies Record<string, Move>

export type OrderMove = keyof typeof ORDER_MOVES
export const ORDER_MOVE_NAMES = Object.keys(ORDER_MOVES) as OrderMove[]

/** What the buyer's timeline leaves out. */
export const STAFF_ONLY_MOVES: readonly OrderMove[] = [
  'noted',
  ...(['disputed', 'dispute-won', 'dispute-lost', 'doubted'] as const),
  ...(['refund-doubled', 'refunds-merged', 'refunds-apart'] as const),
  'resolved',
  'refund-failed',
  'reminded',
]

/** After these, an order that was resolved may need attention again. */
export const UNSETTLING_MOVES: readonly OrderMove[] = [
  'paid',
  'cancelled',
  'refund-failed',
  'disputed',
  'doubted',
  'refund-doubled',
  'voided',
  'credit-cancelled',
  'changed',
  'address-corrected',
  'deadline-changed',
]

export function allowsMove(order: OrderState, move: OrderMove): boolean {
  const { status = ORDER_STATUSES, paymentStatus = PAYMENT_STATUSES }: Move['from'] =
    ORDER_MOVES[move].from
  return status.includes(order.status) && paymentStatus.includes(order.paymentStatus)
}

export function isUnpaid(order: OrderState): boolean {
  return allowsMove(order, 'payment-started')
}

/** Staff can take money for it. That reopens a cancelled one, if its goods are still there. */
export function takesPayment(order: OrderState): boolean {
  return isUnpaid(order) || allowsMove(order, 'reopened')
}

export function mayBeMadeReady(
  order: OrderState & { delivery: DeliveryMethod; readyAt?: unknown },
): boolean {
  return allowsMove(order, 'ready') && !needsAddress(order.delivery) && !order.readyAt
}

/** Its goods are still in the shop, or an exchange's replacement is. */
export function hasToLeave(order: OrderState & { awaitsReplacement: boolean }): boolean {
  return order.status === 'processing' || order.awaitsReplacement
}

const DEPARTURES: readonly OrderMove[] = [
  ...(['shipped', 'delivered'] as const),
  ...(['replacement-shipped', 'replacement-delivered'] as const),
]

/** The last time that goods left the shop, or arrived. */
export function lastDeparture<Event extends { move: OrderMove }>(
  history: Event[] | null | undefined,
): Event | undefined {
  return history?.findLast(({ move }) => DEPARTURES.includes(move))
}

/** An exchange's parcel is on its way to a buyer who already had her order. */
export function isReplacementOnItsWay(order: {
  status: OrderStatus
  history?: { move: OrderMove }[] | null
}): boolean {
  return (
    order.status === 'delivered' && lastDeparture(order.history)?.move === 'replacement-shipped'
  )
}
