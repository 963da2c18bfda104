import type { Locale } from '@vitrina/shared/i18n/locales'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, IN_MEMORY, sessionOf } from '../../../platform/database/driver'
import type { Id, Stored } from '../../../platform/database/ids'

/** Someone who waits for a variant. It goes when she is told. */
export interface StockAlert {
  variantId: string
  /** The id of its product's document. */
  product: string
  email: string
  locale: Locale
  createdAt: Date
}

export const STOCK_ALERTS = 'stock-alerts'

const KEPT_DAYS = 365

const alerts = (payload: Payload): Collection<StockAlert> => collection(payload, STOCK_ALERTS)

export async function createAlertIndexes(payload: Payload): Promise<void> {
  await alerts(payload).createIndex({ variantId: 1, email: 1 }, { unique: true })
  await alerts(payload).createIndex({ email: 1 })
  await alerts(payload).createIndex(
    { createdAt: 1 },
    { expireAfterSeconds: (KEPT_DAYS * DAY_MS) / 1000 },
  )
}

/** Asking twice is asking once. */
export async function addAlert(
  payload: Payload,
  { variantId, email, ...rest }: Omit<StockAlert, 'createdAt'>,
): Promise<void> {
  const update = { $set: rest, $setOnInsert: { createdAt: new Date() } }
  await alerts(payload).updateOne({ variantId, email }, update, { upsert: true })
}

/** Oldest first. Without a filter, all of them. */
export function findAlerts(
  req: PayloadRequest,
  { email, variantIds }: { email?: string; variantIds?: string[] } = {},
): Promise<Stored<StockAlert>[]> {
  const filter = { ...(email && { email }), ...(variantIds && { variantId: { $in: variantIds } }) }
  return alerts(req.payload)
    .find(filter, { ...sessionOf(req), sort: { _id: 1 } })
    .toArray()
}

export async function countWaiting(payload: Payload): Promise<Map<string, number>> {
  const counts = await alerts(payload)
    .aggregate<{ _id: string; count: number }>(
      [{ $group: { _id: '$variantId', count: { $sum: 1 } } }],
      IN_MEMORY,
    )
    .toArray()
  return new Map(counts.map(({ _id, count }) => [_id, count]))
}

/** Gives how many there were. */
export async function deleteAlerts(
  req: PayloadRequest,
  which: { email: string } | { product: string } | { ids: Id[] },
): Promise<number> {
  const filter = 'ids' in which ? { _id: { $in: which.ids } } : which
  return (await alerts(req.payload).deleteMany(filter, sessionOf(req))).deletedCount
}
