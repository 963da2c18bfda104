import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'

const TIES = { customer: true, clientHash: true, visit: true } as const

/** The order no longer belongs to a customer, and keeps what it takes to deliver it. */
export async function postponeErasure(req: PayloadRequest, orderId: string): Promise<void> {
  await collection(req.payload, 'orders').updateOne(
    { _id: toId(orderId) },
    { $set: { erasureDue: true, updatedAt: new Date() }, $unset: TIES },
    sessionOf(req),
  )
}

/** Takes from an order all that says who bought. */
export async function anonymiseOrder(
  req: PayloadRequest,
  orderId: string,
  name: string,
): Promise<void> {
  await collection(req.payload, 'orders').updateOne(
    { _id: toId(orderId) },
    {
      // The request's hash would confirm a guess at who ordered.
      $set: { buyer: { name }, requestHash: 'erased' },
      $unset: {
        ...TIES,
        ...{ address: true, note: true, invoice: true, shipment: true, erasureDue: true },
      },
    },
    sessionOf(req),
  )
}
