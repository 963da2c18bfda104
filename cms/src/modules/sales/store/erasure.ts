import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'
import { forgetInEntries } from './books'
import { deleteFilesExcept } from './order-files'

const TIES = { customer: true, clientHash: true, visit: true } as const

/** The order no longer belongs to a customer, and keeps what it takes to deliver it. */
export async function postponeErasure(req: PayloadRequest, { id, number }: Order): Promise<void> {
  await forgetInEntries(req, number, 'source')
  await collection(req.payload, 'orders').updateOne(
    { _id: toId(id) },
    { $set: { erasureDue: true, updatedAt: new Date() }, $unset: TIES },
    sessionOf(req),
  )
}

/** Takes from an order all that says who bought. */
export async function anonymiseOrder(
  req: PayloadRequest,
  { id, number, history, returnRequests }: Order,
  name: string,
): Promise<void> {
  await deleteFilesExcept(req, number, [])
  await forgetInEntries(req, number, 'source', 'invoice')
  await collection(req.payload, 'orders').updateOne(
    { _id: toId(id) },
    {
      // The request's hash would confirm a guess at who ordered.
      $set: { buyer: { name }, requestHash: 'erased' },
      $unset: {
        ...TIES,
        ...{ address: true, note: true, invoice: true, shipment: true, erasureDue: true },
        ...{ files: true, receiptAt: true, invoiceDue: true },
        // MongoDB refuses such a path where its list is missing.
        ...(history?.length && { 'history.$[].was': true }),
        ...(returnRequests?.length && {
          'returnRequests.$[].message': true,
          'returnRequests.$[].answer': true,
        }),
      },
    },
    sessionOf(req),
  )
}
