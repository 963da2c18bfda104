import type { PayloadRequest } from 'payload'
import { moveUsesToLanes } from '../modules/sales/store/discounts'

/** A code's uses were a number on its discount, which every order with that code wrote. */
export function countUsesApart(req: PayloadRequest): Promise<void> {
  return moveUsesToLanes(req)
}
