import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import type { Order } from '../../payload-types'

/** As MongoDB holds it, with the dates that lists read. */
export interface StoredOrder extends Omit<Order, 'id' | 'customer' | 'createdAt' | 'history'> {
  createdAt: Date
  history?: { move: NonNullable<Order['history']>[number]['move']; at: Date }[]
}

export function storedOrders(payload: Payload): Collection<StoredOrder> {
  return database(payload).collection('orders')
}
