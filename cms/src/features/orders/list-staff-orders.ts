import { needsAttention } from '@vitrina/shared/orders/order-needs'
import type { StaffOrderList, StaffOrderRow } from '@vitrina/shared/orders/staff-views'
import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { findPage } from '../../lib/find-page'
import { pagingSchema } from '../../lib/paging'
import { readSettings } from '../settings/read-settings'
import { orderConditions, orderFilterSchema } from './order-filter'
import { storedOrders, type StoredOrder } from './stored-orders'

export const orderQuerySchema = orderFilterSchema.extend(pagingSchema.shape)

const NEWEST_FIRST = { createdAt: -1, number: -1 } as const

function toRow(order: StoredOrder): StaffOrderRow {
  const { number, token, total, currency, status, paymentStatus, payment, delivery, buyer } = order
  return {
    ...{ number, token, total, currency, status, paymentStatus, payment, delivery },
    tender: order.tender ?? null,
    flagged: needsAttention(order),
    placedAt: order.createdAt.toISOString(),
    customer: { name: buyer.name, email: buyer.email ?? null },
  }
}

export async function listStaffOrders(
  req: PayloadRequest,
  query: z.infer<typeof orderQuerySchema>,
): Promise<StaffOrderList> {
  const conditions = orderConditions(query, (await readSettings(req)).timeZone)
  const found = await findPage(storedOrders(req.payload), conditions, NEWEST_FIRST, query)
  return { ...found, items: found.items.map(toRow) }
}
