import type { Collection, ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { nextNumber } from '../../lib/next-number'
import { database, stored, type StoredProduct } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { refreshListings } from '../listings/refresh-listings'
import { countStockInBulk, type BulkCount } from '../stock/count-stock-in-bulk'
import { collectionSource } from '../translations/collection-source'
import { noteDocuments } from '../translations/update-ledger'
import type { ProductDocument } from './apply-changes'

export interface ProductWrites {
  created: ProductDocument[]
  changed: ProductDocument[]
  /** One for each new variant, and for any other whose stock is to be set. */
  counts: BulkCount[]
}

interface Version extends Pick<StoredProduct, 'createdAt' | 'updatedAt'> {
  parent: ObjectId
  version: StoredProduct
}

function versions({ payload }: PayloadRequest): Collection<Version> {
  return database(payload).collection('_products_versions')
}

/** Makes room for one more version of each product. */
async function trimVersions(req: PayloadRequest, parents: ObjectId[]): Promise<void> {
  const { maxPerDoc = Infinity } = req.payload.collections.products.config.versions ?? {}
  const histories = await versions(req)
    .aggregate<{ ids: ObjectId[] }>(
      [
        { $match: { parent: { $in: parents } } },
        { $project: { parent: 1, updatedAt: 1 } },
        { $sort: { updatedAt: -1 } },
        { $group: { _id: '$parent', ids: { $push: '$_id' } } },
      ],
      sessionOf(req),
    )
    .toArray()
  const oldest = histories.flatMap(({ ids }) => ids.slice(maxPerDoc - 1))
  if (oldest.length > 0) await versions(req).deleteMany({ _id: { $in: oldest } }, sessionOf(req))
}

async function replaceProducts(req: PayloadRequest, products: ProductDocument[]): Promise<void> {
  if (products.length === 0) return
  const ids = products.map(({ _id }) => _id)
  // The translation desk finds the new texts by itself, but must first have seen the old ones.
  const texts = collectionSource(req, req.payload.collections.products.config)
  await noteDocuments(req, texts, ids.map(String))
  await stored(req.payload, 'products').bulkWrite(
    products.map((product) => ({
      replaceOne: { filter: { _id: product._id }, replacement: product },
    })),
    sessionOf(req),
  )
  await trimVersions(req, ids)
}

async function insertProducts(
  req: PayloadRequest,
  products: ProductDocument[],
): Promise<ProductDocument[]> {
  if (products.length === 0) return []
  const first = await nextNumber(req.payload, 'products', products.length)
  const numbered = products.map((product, index) => ({ ...product, number: first + index }))
  await stored(req.payload, 'products').insertMany(numbered, sessionOf(req))
  return numbered
}

/**
 * Stores what `saveProduct` would for each product, in a few bulk writes, in the caller's
 * transaction. It runs no hooks and checks nothing: a new hook on products needs its twin here.
 */
export async function saveProducts(req: PayloadRequest, writes: ProductWrites): Promise<void> {
  const now = new Date()
  const changed = writes.changed.map((product) => ({ ...product, updatedAt: now }))
  await replaceProducts(req, changed)
  const saved = [...changed, ...(await insertProducts(req, writes.created))]

  const times = { createdAt: now, updatedAt: now }
  const history = saved.map(({ _id, ...version }) => ({ parent: _id, version, ...times }))
  if (history.length > 0) await versions(req).insertMany(history, sessionOf(req))
  await countStockInBulk(req, writes.counts, 'import')

  const touched = [...saved.map(({ _id }) => _id), ...writes.counts.map(({ product }) => product)]
  if (touched.length > 0) await refreshListings(req, { _id: { $in: [...new Set(touched)] } })
}
