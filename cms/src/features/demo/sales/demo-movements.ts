import { sum } from '@vitrina/shared/money/sum'
import type { WithId } from 'mongodb'
import type { StoredMovement } from '../../../lib/stored'
import type { DemoOrder } from './demo-order'

type Change = Pick<StoredMovement, 'delta' | 'reason' | 'order' | 'createdAt'>

function changesBy(order: DemoOrder, variantId: string): Change[] {
  const line = order.lines.find((line) => line.variantId === variantId)
  if (!line) return []
  const createdAt = new Date(order.createdAt)
  const taken: Change = { order: order._id, delta: -line.quantity, reason: 'sale', createdAt }
  if (order.status !== 'cancelled') return [taken]
  const returnedAt = new Date(order.updatedAt)
  return [taken, { ...taken, delta: line.quantity, reason: 'cancellation', createdAt: returnedAt }]
}

/** A variant's history, told again: it opened with enough for its orders to leave today's count. */
export function demoMovements(
  { variantId, product, delta: left }: WithId<StoredMovement>,
  listedAt: Date,
  orders: DemoOrder[],
): StoredMovement[] {
  const changes = orders
    .flatMap((order) => changesBy(order, variantId))
    .toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
  const opening = left - sum(changes.map(({ delta }) => delta))
  const history: Change[] = [{ delta: opening, reason: 'opening', createdAt: listedAt }, ...changes]

  let quantityAfter = 0
  return history.map((change) => {
    quantityAfter += change.delta
    return { ...change, variantId, product, quantityAfter, updatedAt: change.createdAt }
  })
}
