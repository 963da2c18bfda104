import type { CatalogProduct } from '@vitrina/shared/imports/import-item'
import type { ClientSession, FindCursor, ObjectId } from 'mongodb'
import type { Payload } from 'payload'
import { stored } from '../../lib/stored'
import { toCatalogProduct, type Related } from './to-catalog-product'

/** Small enough that shoppers are answered between one batch and the next. */
const BATCH_SIZE = 250

async function byId<Doc extends { _id: ObjectId }>(
  cursor: FindCursor<Doc>,
): Promise<Map<string, Doc>> {
  const found = new Map<string, Doc>()
  for await (const doc of cursor) found.set(String(doc._id), doc)
  return found
}

async function readRelated(payload: Payload, session: ClientSession): Promise<Related> {
  const read = { session, batchSize: BATCH_SIZE }
  const stock = new Map<string, number>()
  const levels = stored(payload, 'stock-levels').find({ tracked: true }, read)
  for await (const { variantId, quantity } of levels) stock.set(variantId, quantity)
  return {
    stock,
    categories: await byId(stored(payload, 'categories').find({}, read)),
    options: await byId(stored(payload, 'options').find({}, read)),
    values: await byId(stored(payload, 'option-values').find({}, read)),
    media: await byId(stored(payload, 'media').find({}, { ...read, projection: { filename: 1 } })),
  }
}

/** Every product, oldest first, as of one moment: an edit or a sale meanwhile can't tear one. */
export function readProducts(payload: Payload): Promise<CatalogProduct[]> {
  return payload.db.connection.getClient().withSession({ snapshot: true }, async (session) => {
    const related = await readRelated(payload, session)
    return stored(payload, 'products')
      .find({}, { session, batchSize: BATCH_SIZE, sort: { number: 1 } })
      .map((product) => toCatalogProduct(product, related))
      .toArray()
  })
}
