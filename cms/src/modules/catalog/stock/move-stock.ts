import type {
  MovementReason,
  StockAdjustment,
  StockCount,
} from '@vitrina/shared/catalog/stock-schemas'
import type { Stock } from '@vitrina/shared/catalog/stock-status'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import { can } from '@vitrina/shared/people/roles'
import type { ActivityEntry } from '@vitrina/shared/platform/activity'
import { withoutCustomItems } from '@vitrina/shared/sales/custom-items'
import { quantityOf } from '@vitrina/shared/sales/order-changes'
import type { CartLine } from '@vitrina/shared/sales/order-schemas'
import type { PayloadRequest } from 'payload'
import { logActivity } from '../../../platform/activity/activity-log'
import { toId, type Id } from '../../../platform/database/ids'
import { inTransaction, requireTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { variantLabel, type Listing } from '../store/listing'
import { findListing } from '../store/listings'
import { countProducts } from '../store/products'
import {
  addMovements,
  changeLevel,
  findHeldStock,
  findLevels,
  readStock,
  setTracked,
  stockOf,
  writeLevels,
  type BulkCount,
  type Level,
} from '../store/stock'
import { announceStock } from './announce-stock'

export interface Cause {
  reason: MovementReason
  /** The order's document id. */
  order?: string
  note?: string | null
  /** The level falls, but the shop isn't running out. */
  isBookkeeping?: boolean
}

function deservesAlert({ reason, isBookkeeping }: Cause): boolean {
  return !isBookkeeping && reason !== 'opening' && reason !== 'import'
}

/** Whom a movement names. A shopper's is told by its order. */
function moverOf({ user }: PayloadRequest): Id | undefined {
  return user && can(user, 'catalog') ? toId(user.id) : undefined
}

export function stockSubject(listing: Listing, variantId: string): string {
  const names = [textIn(DEFAULT_LOCALE, listing.name), variantLabel(listing, variantId)]
  return names.filter(Boolean).join(' · ')
}

/** For a person's own adjustment. What an order moves is told by the order's entry. */
export async function logStock(
  req: PayloadRequest,
  variantId: string,
  change: ActivityEntry['changes'][number],
): Promise<void> {
  const listing = await findListing(req, { variantId })
  const subject = listing ? stockSubject(listing, variantId) : variantId
  await logActivity(req, { kind: 'stock', subject, changes: [change] })
}

/**
 * Changes a quantity: one guarded update, with its movement, in the caller's transaction.
 * False when the variant is untracked or would go below zero, and then nothing changed.
 */
async function moveStock(
  req: PayloadRequest,
  variantId: string,
  delta: number,
  cause: Cause,
): Promise<boolean> {
  requireTransaction(req)
  const level = await changeLevel(req, variantId, delta)
  if (!level) return false

  const { product, quantity, updatedAt } = level
  await addMovements(req, [
    {
      ...{ variantId, product, delta, quantityAfter: quantity, reason: cause.reason },
      order: cause.order ? toId(cause.order) : undefined,
      user: moverOf(req),
      note: cause.note,
      createdAt: updatedAt,
      updatedAt,
    },
  ])
  if (req.user && !cause.order) {
    await logStock(req, variantId, { what: cause.reason, from: quantity - delta, to: quantity })
  }
  if (deservesAlert(cause)) await announceStock(req, { variantId, quantity, delta })
  return true
}

/** Sets a count, in the caller's transaction, unless the stock has changed since the person saw it. */
export async function countStock(
  req: PayloadRequest,
  variantId: string,
  { count, seen }: StockCount,
  cause: Cause,
): Promise<void> {
  const level = orNotFound((await findLevels(req, [variantId]))[0])
  const current = stockOf(level)
  if (seen !== current)
    throw new Refusal('stale_stock', { current: { variantId, quantity: current } })

  // An untracked level holds 0, so that every level equals the sum of its movements.
  const delta = (count ?? 0) - level.quantity
  if (count !== null && !level.tracked) await setTracked(req, variantId, true)
  if (delta !== 0)
    await moveStock(req, variantId, delta, { ...cause, isBookkeeping: count === null })
  if (count === null && level.tracked) await setTracked(req, variantId, false)
}

/** `countStock` for many variants, without alerts. */
export async function countStockInBulk(
  req: PayloadRequest,
  counts: BulkCount[],
  reason: MovementReason,
): Promise<void> {
  requireTransaction(req)
  if (counts.length === 0) return
  const now = new Date()
  if (!(await writeLevels(req, counts, now))) throw new Refusal('stale_stock')

  const cause = { reason, user: moverOf(req), createdAt: now, updatedAt: now }
  const movements = counts.flatMap(({ variantId, product, count, seen }) => {
    const delta = (count ?? 0) - (seen ?? 0)
    return delta === 0 ? [] : { variantId, product, delta, quantityAfter: count ?? 0, ...cause }
  })
  await addMovements(req, movements)
}

/** For the levels of variants that no product has any more. */
export function writeOff(req: PayloadRequest, levels: Level[]): Promise<void> {
  const counts = levels.map((level) => ({ ...level, count: 0, seen: level.quantity }))
  return countStockInBulk(req, counts, 'removed')
}

/** A person's change: a delta, or a count with the value that they saw. */
export function adjustStock(
  req: PayloadRequest,
  variantId: string,
  adjustment: StockAdjustment,
): Promise<Stock> {
  const { delta, count, seen = null, ...cause } = adjustment
  return inTransaction(req, async (req) => {
    if (count !== undefined) await countStock(req, variantId, { count, seen }, cause)
    const moved = !delta || (await moveStock(req, variantId, delta, cause))

    const stock = (await readStock(req, [variantId])).get(variantId)
    if (stock === undefined) throw new Refusal('not_found')
    if (!moved) throw invalidField('delta', 'field.stock')
    return stock
  })
}

/** Takes every line, or refuses, which undoes the caller's transaction and so the lines before. */
export async function takeStock(
  req: PayloadRequest,
  lines: CartLine[],
  order: string,
): Promise<void> {
  for (const { variantId, quantity } of withoutCustomItems(lines)) {
    if (await moveStock(req, variantId, -quantity, { reason: 'sale', order })) continue

    const stock = (await readStock(req, [variantId])).get(variantId)
    const untracked = stock === null
    if (!untracked)
      throw new Refusal('out_of_stock', { shortages: [{ variantId, available: stock ?? 0 }] })
  }
}

/** What comes back for a variant that no product has any more is written off. */
export async function putBack(req: PayloadRequest, lines: CartLine[], cause: Cause): Promise<void> {
  for (const { variantId, quantity } of lines) {
    const isBack = await moveStock(req, variantId, quantity, cause)
    if (isBack && (await countProducts(req, { variantIds: [variantId] })) === 0)
      await writeOff(req, await findLevels(req, [variantId]))
  }
}

/**
 * Gives back the order's lines, as far as its own movements took them. Those may hold more: a
 * damaged piece leaves the order without coming back to the shelf.
 */
export async function returnStock(
  req: PayloadRequest,
  lines: CartLine[],
  order: string,
): Promise<void> {
  const held = (await findHeldStock(req, order)).flatMap(({ variantId, quantity: taken }) => {
    const quantity = Math.min(taken, quantityOf(lines, variantId))
    return quantity > 0 ? { variantId, quantity } : []
  })
  await putBack(req, held, { reason: 'cancellation', order })
}
