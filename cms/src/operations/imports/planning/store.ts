import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { StoredProduct } from '../../../modules/catalog/store/products'
import { collection, sessionOf } from '../../../platform/database/driver'
import { isId, toId } from '../../../platform/database/ids'
import type { Identity } from './identities'

/** Only their ids, which tell a product that was deleted from one of another shop. */
function deletedProducts(payload: Payload): Collection {
  return collection(payload, 'deleted-products')
}

export async function createDeletedProducts(payload: Payload): Promise<void> {
  // It makes the collection, which two transactions at once could not.
  await deletedProducts(payload).createIndex({ _id: 1 })
}

export async function noteDeletedProduct(req: PayloadRequest, product: string): Promise<void> {
  await deletedProducts(req.payload).replaceOne(
    { _id: toId(product) },
    {},
    { ...sessionOf(req), upsert: true },
  )
}

export async function findDeleted(req: PayloadRequest, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set()
  const filter = { _id: { $in: ids.filter(isId).map(toId) } }
  return new Set(
    (await deletedProducts(req.payload).distinct('_id', filter, sessionOf(req))).map(String),
  )
}

/** Of every product. */
export function readIdentities(payload: Payload): Promise<Identity[]> {
  const projection = { handle: 1, name: 1, options: 1, 'variants.sku': 1, 'variants.barcode': 1 }
  return collection<StoredProduct>(payload, 'products')
    .find({}, { projection, batchSize: 1000 })
    .map(({ _id, handle, name = {}, options = [], variants }) => ({
      id: String(_id),
      handle,
      name,
      options,
      variants,
    }))
    .toArray()
}
