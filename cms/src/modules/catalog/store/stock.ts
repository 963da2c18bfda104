import type { MovementReason } from '@vitrina/shared/catalog/stock-schemas'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import type { Page } from '@vitrina/shared/platform/page'
import type { CartLine } from '@vitrina/shared/sales/order-schemas'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import {
  toId,
  type AnyId,
  type Id,
  type Stored,
  type Timestamps,
} from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'

export interface StoredStockLevel extends Timestamps {
  variantId: string
  product: Id
  tracked: boolean
  quantity: number
}

export type Level = Omit<StoredStockLevel, keyof Timestamps>

export interface StoredMovement extends Timestamps {
  variantId: string
  product: Id
  delta: number
  quantityAfter: number
  reason: MovementReason
  order?: Id
  user?: Id
  note?: string | null
}

export interface BulkCount {
  variantId: string
  product: Id
  count: Stock
  /** Left out for a variant that has no level yet. */
  seen?: Stock
}

const levels = (payload: Payload): Collection<StoredStockLevel> =>
  collection(payload, 'stock-levels')
const movements = (payload: Payload): Collection<StoredMovement> =>
  collection(payload, 'stock-movements')

export function stockOf(level: Level): Stock {
  return level.tracked ? level.quantity : null
}

export function stockByVariant(levels: Level[]): Map<string, Stock> {
  return new Map(levels.map((level) => [level.variantId, stockOf(level)]))
}

/** An untracked level holds 0, so that every level equals the sum of its movements. */
function levelOf(stock: Stock): Pick<StoredStockLevel, 'tracked' | 'quantity'> {
  return { tracked: stock !== null, quantity: stock ?? 0 }
}

export async function createStockIndexes(payload: Payload): Promise<void> {
  await movements(payload).createIndex({ product: 1, createdAt: -1, _id: -1 })
  await movements(payload).createIndex({ createdAt: 1 })
}

export function findLevels(req: PayloadRequest, variantIds: string[]): Promise<Level[]> {
  const projection = { _id: 0, createdAt: 0, updatedAt: 0 }
  // One more than can come, so that the first answer also closes the cursor.
  const batchSize = variantIds.length + 1
  return levels(req.payload)
    .find({ variantId: { $in: variantIds } }, { ...sessionOf(req), projection, batchSize })
    .toArray()
}

export function everyLevel(payload: Payload): AsyncIterable<Level> {
  return levels(payload).find({}, { batchSize: 2000 })
}

/** Those of the variants that have a level. */
export async function findOpened(req: PayloadRequest, variantIds: string[]): Promise<Set<string>> {
  const filter = { variantId: { $in: variantIds } }
  return new Set(await levels(req.payload).distinct('variantId', filter, sessionOf(req)))
}

/** The levels of these products that hold units, but for those of the variants that they `keep`. */
export function findLeftovers(
  req: PayloadRequest,
  products: Id[],
  keep: string[],
): Promise<Level[]> {
  const filter = { product: { $in: products }, variantId: { $nin: keep }, quantity: { $gt: 0 } }
  return levels(req.payload).find(filter, sessionOf(req)).toArray()
}

/** By variant id. */
export async function readStock(
  req: PayloadRequest,
  variantIds: string[],
): Promise<Map<string, Stock>> {
  return stockByVariant(await findLevels(req, variantIds))
}

/** The guarded update. Null, with nothing changed, if the level is untracked or would go below zero. */
export function changeLevel(
  req: PayloadRequest,
  variantId: string,
  delta: number,
): Promise<StoredStockLevel | null> {
  return levels(req.payload).findOneAndUpdate(
    { variantId, tracked: true, quantity: { $gte: -delta } },
    { $inc: { quantity: delta }, $set: { updatedAt: new Date() } },
    { ...sessionOf(req), returnDocument: 'after' },
  )
}

export async function setTracked(
  req: PayloadRequest,
  variantId: string,
  tracked: boolean,
): Promise<void> {
  await levels(req.payload).updateOne(
    { variantId },
    { $set: { tracked, updatedAt: new Date() } },
    sessionOf(req),
  )
}

/** Opens or sets each level. False if one is no longer as it was seen. */
export async function writeLevels(
  req: PayloadRequest,
  counts: BulkCount[],
  at: Date,
): Promise<boolean> {
  const times = { createdAt: at, updatedAt: at }
  const { insertedCount, matchedCount } = await levels(req.payload).bulkWrite(
    counts.map(({ variantId, product, count, seen }) =>
      seen === undefined
        ? { insertOne: { document: { variantId, product, ...levelOf(count), ...times } } }
        : {
            updateOne: {
              filter: { variantId, ...levelOf(seen) },
              update: { $set: { ...levelOf(count), updatedAt: at } },
            },
          },
    ),
    { ...sessionOf(req), ordered: false },
  )
  return insertedCount + matchedCount === counts.length
}

export async function addMovements(req: PayloadRequest, added: StoredMovement[]): Promise<void> {
  if (added.length === 0) return
  await movements(req.payload).insertMany(added, { ...sessionOf(req), ignoreUndefined: true })
}

/** Newest first. */
export function findMovements(
  payload: Payload,
  product: AnyId,
  paging: Paging,
): Promise<Page<Stored<StoredMovement>>> {
  return findPage(
    movements(payload),
    { product: toId(product) },
    { createdAt: -1, _id: -1 },
    paging,
  )
}

/** The units that an order's movements have taken and not given back. */
export function findHeldStock(req: PayloadRequest, order: string): Promise<CartLine[]> {
  const stages = [
    { $match: { order: toId(order) } },
    { $group: { _id: '$variantId', delta: { $sum: '$delta' } } },
    { $match: { delta: { $lt: 0 } } },
    { $project: { _id: 0, variantId: '$_id', quantity: { $abs: '$delta' } } },
  ]
  return movements(req.payload).aggregate<CartLine>(stages, sessionOf(req)).toArray()
}

/** The tracked levels that lost units with their variant's removal, and have not had them back. */
export function findWrittenOff(
  req: PayloadRequest,
  variantIds: string[],
): Promise<{ level: Level; units: number }[]> {
  const stages = [
    { $match: { variantId: { $in: variantIds }, reason: { $in: ['removed', 'restored'] } } },
    { $group: { _id: '$variantId', delta: { $sum: '$delta' } } },
    {
      $lookup: { from: 'stock-levels', localField: '_id', foreignField: 'variantId', as: 'level' },
    },
    { $unwind: '$level' },
    { $match: { delta: { $lt: 0 }, 'level.tracked': true } },
    { $project: { _id: 0, level: 1, units: { $abs: '$delta' } } },
  ]
  return movements(req.payload)
    .aggregate<{ level: Level; units: number }>(stages, sessionOf(req))
    .toArray()
}
