import { sum } from '@vitrina/shared/platform/sum'
import type { Lane } from '../store/discounts'

// Orders that write one document take turns, so a discount's uses are spread over many: its lanes. An
// order picks one by its number, and orders placed together have neighbouring numbers.

/** Several times the orders that a server writes at once. */
const LANES = 64

export function anyLane(orderNumber: number): number {
  return orderNumber % LANES
}

/**
 * Deals the uses that are left to the lanes, in order, each up to an even share of the limit. A use
 * taken from one lane changes no other's part, and two orders in one lane conflict, so orders that
 * can't see each other still can't pass the limit between them.
 */
export function lanesWithRoom(written: Lane[], maxUses: number): number[] {
  const used = new Map(written.map(({ lane, uses }) => [lane, uses]))
  const share = Math.ceil(maxUses / LANES)
  const withRoom: number[] = []
  let left = maxUses - sum([...used.values()])
  for (let lane = 0; lane < LANES && left > 0; lane++) {
    const room = share - (used.get(lane) ?? 0)
    if (room <= 0) continue
    withRoom.push(lane)
    left -= room
  }
  return withRoom
}

/** The order's usual lane if it has room, else another. Undefined when it is used up. */
export function laneWithin(
  written: Lane[],
  maxUses: number,
  orderNumber: number,
): number | undefined {
  const withRoom = lanesWithRoom(written, maxUses)
  if (withRoom.includes(anyLane(orderNumber))) return anyLane(orderNumber)
  return withRoom.length > 0 ? withRoom[orderNumber % withRoom.length] : undefined
}
