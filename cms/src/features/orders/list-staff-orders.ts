import { ORDER_STATUSES } from '@vitrina/shared/orders/order-states'
import type { StaffOrderList, StaffOrderRow } from '@vitrina/shared/orders/staff-views'
import type { Payload, Where } from 'payload'
import { z } from 'zod'
import { pageOf, pagingSchema } from '../../lib/paging'
import type { Order } from '../../payload-types'

export const orderQuerySchema = pagingSchema.extend({
  q: z
    .string()
    .trim()
    .transform((text) => text.slice(0, 120))
    .optional(),
  status: z.enum(ORDER_STATUSES).optional(),
})

function matching(text: string): Where {
  const number = /^#?(\d{1,9})$/.exec(text)?.[1]
  const byBuyer: Where[] = [{ 'buyer.name': { like: text } }, { 'buyer.email': { like: text } }]
  return number ? { number: { equals: Number(number) } } : { or: byBuyer }
}

function toRow(order: Order): StaffOrderRow {
  const { number, token, total, currency, status, paymentStatus, payment, delivery, buyer } = order
  return {
    ...{ number, token, total, currency, status, paymentStatus, payment, delivery },
    documentId: order.id,
    flagged: order.refundDue > 0 || Boolean(order.disputed),
    placedAt: order.createdAt,
    customer: { name: buyer.name, email: buyer.email ?? null },
  }
}

export async function listStaffOrders(
  payload: Payload,
  query: z.infer<typeof orderQuerySchema>,
): Promise<StaffOrderList> {
  const { q, status, page, limit } = query
  const where = { ...(q && matching(q)), ...(status && { status: { equals: status } }) }
  const found = await payload.find({
    collection: 'orders',
    where,
    sort: '-number',
    page,
    limit,
    depth: 0,
  })
  return pageOf(found.docs.map(toRow), found.totalDocs, query)
}
