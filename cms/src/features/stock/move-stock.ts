import { can } from '@vitrina/shared/people/roles'
import type { MovementReason } from '@vitrina/shared/stock/stock-schemas'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { logStock } from '../activity/log-changes'
import { listStock } from '../listings/list-stock'
import { announceStock } from '../notifications/announce-stock'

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
export function moverOf({ user }: PayloadRequest): ObjectId | undefined {
  return user && can(user, 'catalog') ? new ObjectId(user.id) : undefined
}

/**
 * Changes a quantity: one guarded update, with its movement, in the caller's transaction.
 * False when the variant is untracked or would go below zero, and then nothing changed.
 */
export async function moveStock(
  req: PayloadRequest,
  variantId: string,
  delta: number,
  cause: Cause,
): Promise<boolean> {
  const session = sessionOf(req)
  if (!session.session) throw new Error('Stock moves only inside a transaction')

  const now = new Date()
  const level = await stored(req.payload, 'stock-levels').findOneAndUpdate(
    { variantId, tracked: true, quantity: { $gte: -delta } },
    { $inc: { quantity: delta }, $set: { updatedAt: now } },
    { ...session, returnDocument: 'after' },
  )
  if (!level) return false

  await stored(req.payload, 'stock-movements').insertOne(
    {
      variantId,
      product: level.product,
      delta,
      quantityAfter: level.quantity,
      reason: cause.reason,
      order: cause.order ? new ObjectId(cause.order) : undefined,
      user: moverOf(req),
      note: cause.note,
      createdAt: now,
      updatedAt: now,
    },
    { ...session, ignoreUndefined: true },
  )
  const change = { variantId, quantity: level.quantity, delta }
  await listStock(req, change)
  if (req.user && !cause.order) {
    const counts = { from: level.quantity - delta, to: level.quantity }
    await logStock(req, variantId, { what: cause.reason, ...counts })
  }
  if (deservesAlert(cause)) await announceStock(req, change)
  return true
}
