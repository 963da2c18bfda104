import { ObjectId } from 'mongodb'
import type { CollectionAfterDeleteHook, CollectionAfterOperationHook } from 'payload'
import { idOf } from '../../lib/relations'
import { sessionOf } from '../../lib/transaction'
import type { Review } from '../../payload-types'
import { refreshListings } from '../listings/refresh-listings'
import { storedReviews } from './stored-reviews'

type Operation = Parameters<CollectionAfterOperationHook<'reviews'>>[0]

function changedReviews({ operation, result }: Operation): Pick<Review, 'product'>[] {
  if (operation === 'update' || operation === 'delete') return result.docs
  if (operation === 'updateByID' || operation === 'deleteByID')
    return 'product' in result ? [result] : []
  return operation === 'create' && result.status === 'approved' ? [result] : []
}

/**
 * Runs once, before the commit. A hook on each document would not do: Payload changes the
 * documents of a bulk edit at the same time, and the last rating written could be an early one.
 */
export const refreshRatings: CollectionAfterOperationHook<'reviews'> = async (operation) => {
  const ids = changedReviews(operation).flatMap(({ product }) =>
    product ? new ObjectId(idOf(product)) : [],
  )
  if (ids.length > 0) await refreshListings(operation.req, { _id: { $in: ids } })
  return operation.result
}

export const deleteProductReviews: CollectionAfterDeleteHook = async ({ id, req }) => {
  await storedReviews(req.payload).deleteMany({ product: new ObjectId(String(id)) }, sessionOf(req))
}
