import type { PayloadRequest, RequiredDataFromCollectionSlug } from 'payload'
import type { Order } from '../../../payload-types'
import { collection, sessionOf } from '../../../platform/database/driver'
import { idOf, newId, toId, type Id, type Relation } from '../../../platform/database/ids'

// Payload's `create` takes several times the CPU of this. tests/api/direct-writes.test.ts holds that
// both store the same document, so a default or a hook that is added to orders must be added here.

/** Only fields of the collection: nothing here drops or checks any. */
export type NewOrder = RequiredDataFromCollectionSlug<'orders'>

function withIds<Row extends { id?: string | null }>(rows?: Row[] | null): Row[] {
  return (rows ?? []).map((row) => ({ ...row, id: row.id ?? String(newId()) }))
}

function storedRelation(relation?: Relation | null): Id | null | undefined {
  return relation ? toId(idOf(relation)) : (relation as null | undefined)
}

function toStored({ id, ...order }: Order): object {
  return {
    ...order,
    _id: toId(id),
    __v: 0,
    customer: storedRelation(order.customer),
    lines: order.lines.map((line) => ({ ...line, image: storedRelation(line.image) })),
    payments: order.payments?.map((row) => ({ ...row, startedAt: new Date(row.startedAt) })),
    history: order.history?.map((row) => ({ ...row, at: new Date(row.at) })),
    payBy: new Date(order.payBy),
    createdAt: new Date(order.createdAt),
    updatedAt: new Date(order.updatedAt),
  }
}

/** For an order that has only been placed: nothing paid, refunded or shipped. */
export async function insertOrder(req: PayloadRequest, data: NewOrder): Promise<Order> {
  const now = new Date().toISOString()
  const order: Order = {
    ...data,
    ...{ id: String(newId()), createdAt: now, updatedAt: now },
    ...{ shipment: {}, demo: false },
    lines: withIds(data.lines),
    payments: withIds(data.payments),
    history: withIds(data.history),
    promotions: withIds(data.promotions),
  }
  const options = { ...sessionOf(req), ignoreUndefined: true }
  await collection(req.payload, 'orders').insertOne(toStored(order), options)
  return { ...order, refunds: [], changes: [], returnRequests: [], files: [] }
}
