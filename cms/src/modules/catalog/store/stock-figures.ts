import type { MovementReason } from '@vitrina/shared/catalog/stock-schemas'
import type { Payload, PayloadRequest } from 'payload'
import { collection, IN_MEMORY, sessionOf } from '../../../platform/database/driver'

/** Of one variant, or else of all. */
type Window = { since: Date; variantId?: string }

/** By variant id: what its movements in any of the windows add up to. */
export async function sumMovements(
  req: PayloadRequest,
  windows: Window[],
  { reasons, ofOrders }: { reasons?: MovementReason[]; ofOrders?: true } = {},
): Promise<Map<string, number>> {
  const $match = {
    $or: windows.map(({ since, ...variant }) => ({ ...variant, createdAt: { $gte: since } })),
    ...(reasons && { reason: { $in: reasons } }),
    ...(ofOrders && { order: { $exists: true } }),
  }
  const stages = [{ $match }, { $group: { _id: '$variantId', delta: { $sum: '$delta' } } }]
  const sums = await collection(req.payload, 'stock-movements')
    .aggregate<{ _id: string; delta: number }>(stages, { ...IN_MEMORY, ...sessionOf(req) })
    .toArray()
  return new Map(sums.map(({ _id, delta }) => [_id, delta]))
}

/** By variant id, of those that have one. */
export async function findCosts(payload: Payload): Promise<Map<string, number>> {
  const products = await collection<{ variants: { id: string; cost?: number | null }[] }>(
    payload,
    'products',
  )
    .find(
      { 'variants.cost': { $type: 'number' } },
      { projection: { _id: 0, 'variants.id': 1, 'variants.cost': 1 } },
    )
    .toArray()
  const variants = products.flatMap((product) => product.variants)
  return new Map(variants.flatMap(({ id, cost }) => (typeof cost === 'number' ? [[id, cost]] : [])))
}
