import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { ProductDocument } from '../../../modules/catalog/store/products'
import type { BulkCount, StoredMovement } from '../../../modules/catalog/store/stock'
import type { SalesByVariant } from '../../../modules/sales/store/imported-sales'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Id, Stored } from '../../../platform/database/ids'
import type { TermWrite } from '../planning/vocabulary'

// The journal: what the last import wrote, kept so that it can be undone.

export interface ProductEntry {
  importId: Id
  at: Date
  /** Absent for a product that it added. */
  before?: ProductDocument
  after: ProductDocument
  counts: BulkCount[]
  /** Only where it changed the product's sales. */
  salesBefore?: SalesByVariant
}

export interface TermEntry extends Pick<TermWrite, 'collection' | 'id'> {
  importId: Id
  /** The translation that it added to a term that the shop had. Absent for a term that it added. */
  translated?: { path: string; word: unknown }
}

function products(payload: Payload): Collection<ProductEntry> {
  return collection(payload, 'import-journal')
}

function terms(payload: Payload): Collection<TermEntry> {
  return collection(payload, 'import-journal-terms')
}

export async function createJournalIndexes(payload: Payload): Promise<void> {
  await products(payload).createIndex({ importId: 1 })
  await terms(payload).createIndex({ importId: 1 })
}

export async function addToJournal(
  req: PayloadRequest,
  entries: { products: ProductEntry[]; terms: TermEntry[] },
): Promise<void> {
  const options = { ...sessionOf(req), ignoreUndefined: true }
  if (entries.products.length > 0) await products(req.payload).insertMany(entries.products, options)
  if (entries.terms.length > 0) await terms(req.payload).insertMany(entries.terms, options)
}

/** Deletes them too, in the caller's transaction. */
export async function takeProductEntries(
  req: PayloadRequest,
  importId: Id,
  limit: number,
): Promise<ProductEntry[]> {
  const found = await products(req.payload)
    .find({ importId }, { ...sessionOf(req), limit })
    .toArray()
  const ids = found.map(({ _id }) => _id)
  if (ids.length > 0) await products(req.payload).deleteMany({ _id: { $in: ids } }, sessionOf(req))
  return found
}

/** The newest first, so that an option's values go before it. Deletes it too. */
export function takeTermEntry(
  req: PayloadRequest,
  importId: Id,
): Promise<Stored<TermEntry> | null> {
  return terms(req.payload).findOneAndDelete({ importId }, { ...sessionOf(req), sort: { _id: -1 } })
}

export async function deleteEarlierJournals(
  payload: Payload,
  importId: Id,
  except: Id[],
): Promise<void> {
  const filter = { importId: { $lt: importId, $nin: except } }
  await products(payload).deleteMany(filter)
  await terms(payload).deleteMany(filter)
}

/** By variant id, the units of every order placed since, whatever became of it. */
export async function readUnitsOrdered(
  req: PayloadRequest,
  variantIds: string[],
  since: Date,
): Promise<Map<string, number>> {
  const ofThese = { 'lines.variantId': { $in: variantIds } }
  const stages = [
    { $match: { createdAt: { $gte: since }, ...ofThese } },
    { $unwind: '$lines' },
    { $match: ofThese },
    { $group: { _id: '$lines.variantId', units: { $sum: '$lines.quantity' } } },
  ]
  const rows = await collection(req.payload, 'orders')
    .aggregate<{ _id: string; units: number }>(stages, sessionOf(req))
    .toArray()
  return new Map(rows.map(({ _id, units }) => [_id, units]))
}

/** The variants whose stock a person has adjusted since the import wrote their products. */
export async function findAdjusted(
  req: PayloadRequest,
  entries: ProductEntry[],
): Promise<Set<string>> {
  const filter = {
    $or: entries.map(({ after, at }) => ({ product: after._id, createdAt: { $gt: at } })),
    order: { $exists: false },
  }
  const movements = collection<StoredMovement>(req.payload, 'stock-movements')
  return new Set(await movements.distinct('variantId', filter, sessionOf(req)))
}

export async function hasValues(req: PayloadRequest, option: Id): Promise<boolean> {
  return (
    (await collection(req.payload, 'option-values').findOne({ option }, sessionOf(req))) !== null
  )
}
