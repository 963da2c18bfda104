import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { listings } from './listing'
import { refreshListings } from './refresh-listings'

type Hook = (args: {
  doc: { id: string }
  operation?: string
  req: PayloadRequest
}) => Promise<void>

export const listProduct: Hook = ({ doc, req }) =>
  refreshListings(req, { _id: new ObjectId(doc.id) })

export const unlistProduct: Hook = async ({ doc, req }) => {
  await listings(req.payload).deleteOne({ product: doc.id }, sessionOf(req))
}

/** For what listings copy from. `path` is where a product refers to it. */
export function relistProductsWith(path: string): Hook {
  return async ({ doc, operation, req }) => {
    if (operation !== 'create') await refreshListings(req, { [path]: new ObjectId(doc.id) })
  }
}
