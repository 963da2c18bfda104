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
