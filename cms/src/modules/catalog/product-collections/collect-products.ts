import type { Collected, Collecting } from '@vitrina/shared/catalog/staff-collections'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound } from '../../../platform/http/refusal'
import { collectionTest } from '../live/collection-test'
import { findListings } from '../store/listings'
import {
  addToCollection,
  findCollection,
  findIdsOfProducts,
  removeFromCollection,
} from '../store/product-collections'

/** Adds products after those chosen by hand, or takes them out. One that is gone doesn't count. */
export function collectProducts(
  req: PayloadRequest,
  id: string,
  { action, ids: numbers }: Collecting,
): Promise<Collected> {
  return inTransaction(req, async (req) => {
    const { _id, tags } = orNotFound(await findCollection(req, { ids: [id] }))
    const products = await findIdsOfProducts(req, numbers)
    if (action === 'add') {
      await addToCollection(req, _id, products)
      return { count: products.length, keptByTag: 0 }
    }
    await removeFromCollection(req, _id, products)
    const kept = (await findListings(req, { numbers })).filter(collectionTest({ tags }))
    return { count: products.length, keptByTag: kept.length }
  })
}
