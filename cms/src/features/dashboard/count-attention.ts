import type { Attention } from '@vitrina/shared/dashboard/dashboard-view'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import { listings } from '../listings/listing'
import { STATUS_FILTERS } from '../listings/status-filters'
import { NEEDS_FILTERS } from '../orders/order-needs'
import { storedReviews } from '../reviews/stored-reviews'

export async function countAttention(payload: Payload): Promise<Attention> {
  const orders = database(payload).collection('orders')
  const [confirm, ship, attention, lowStock, messages, reviews] = await Promise.all([
    orders.countDocuments(NEEDS_FILTERS.confirm),
    orders.countDocuments(NEEDS_FILTERS.ship),
    orders.countDocuments(NEEDS_FILTERS.attention),
    listings(payload).countDocuments(STATUS_FILTERS['low-stock']),
    database(payload).collection('messages').countDocuments({ handled: false }),
    storedReviews(payload).countDocuments({ status: 'pending' }),
  ])
  return { confirm, ship, attention, lowStock, messages, reviews }
}
