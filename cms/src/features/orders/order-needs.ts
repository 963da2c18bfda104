import type { OrderNeed } from '@vitrina/shared/orders/order-needs'
import { ORDER_MOVES, UNPAID } from '@vitrina/shared/orders/order-states'
import { PAYMENT_METHODS, PROVIDER_OF } from '@vitrina/shared/orders/payment-methods'
import type { Document, Filter } from 'mongodb'

const CONFIRMED_BY_STAFF = PAYMENT_METHODS.filter((method) => !PROVIDER_OF[method])

/** The orders that wait for someone on the team, as filters for the database's driver. */
export const NEEDS_FILTERS: Record<OrderNeed, Filter<Document>> = {
  confirm: {
    status: 'processing',
    paymentStatus: { $in: UNPAID },
    payment: { $in: CONFIRMED_BY_STAFF },
  },
  ship: { status: 'processing', paymentStatus: { $in: ORDER_MOVES.shipped.from.paymentStatus } },
  attention: { $or: [{ refundDue: { $gt: 0 } }, { disputed: true }], resolved: { $ne: true } },
}
