import { customerIdSchema } from '@vitrina/shared/customers/customer-schemas'
import { ORDER_NEEDS } from '@vitrina/shared/orders/order-needs'
import { ORDER_STATUSES, PAYMENT_STATUSES } from '@vitrina/shared/orders/order-states'
import { PAYMENT_METHODS } from '@vitrina/shared/orders/payment-methods'
import { endOfDay, startOfDay } from '@vitrina/shared/time/shop-days'
import { ObjectId, type Document } from 'mongodb'
import { z } from 'zod'
import { matchingPerson } from '../customers/matching-person'
import { NEEDS_FILTERS } from './order-needs'

export const orderFilterSchema = z
  .object({
    q: z.string().trim(),
    status: z.enum(ORDER_STATUSES),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    payment: z.enum(PAYMENT_METHODS),
    needs: z.enum(ORDER_NEEDS),
    customer: customerIdSchema,
    from: z.iso.date(),
    to: z.iso.date(),
  })
  .partial()
export type OrderFilter = z.infer<typeof orderFilterSchema>

/** A few digits are an order's number, and more are a phone. */
function matching(text: string): Document[] {
  const number = /^#?(\d{1,7})$/.exec(text)?.[1]
  return number ? [{ number: Number(number) }] : matchingPerson(text, 'buyer.')
}

/** `from` and `to` are whole days on the shop's clock, both included. */
export function orderConditions(filter: OrderFilter, timeZone: string): Document {
  const { q = '', status, paymentStatus, payment, needs, customer, from, to } = filter
  const conditions = [
    ...matching(q),
    status && { status },
    paymentStatus && { paymentStatus },
    payment && { payment },
    needs && NEEDS_FILTERS[needs],
    customer && { customer: new ObjectId(customer) },
    from && { createdAt: { $gte: startOfDay(from, timeZone) } },
    to && { createdAt: { $lt: endOfDay(to, timeZone) } },
  ].filter(Boolean)
  return conditions.length > 0 ? { $and: conditions } : {}
}
