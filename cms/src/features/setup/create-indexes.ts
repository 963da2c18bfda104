import type { Payload } from 'payload'
import { stored } from '../../lib/stored'
import { activityLog } from '../activity/activity-log'
import { listings } from '../listings/listing'
import { buyerTurns } from '../orders/limit-unpaid'

const FEATURED_FIRST = { featured: -1, listedAt: -1, _id: -1 } as const

/** The indexes that Payload's collections don't declare themselves. */
export async function createIndexes(payload: Payload): Promise<void> {
  await stored(payload, 'products').createIndex({ 'variants.id': 1 })
  await buyerTurns(payload).createIndex({ at: 1 }, { expireAfterSeconds: 60 * 60 })
  await activityLog(payload).createIndexes([{ key: { at: -1 } }, { key: { kind: 1, at: -1 } }])
  await listings(payload).createIndexes([
    { key: { product: 1 }, unique: true },
    { key: { 'variants.id': 1 } },
    { key: { visible: 1, ...FEATURED_FIRST } },
    { key: { visible: 1, 'category.slug': 1, ...FEATURED_FIRST } },
    { key: { visible: 1, price: 1, _id: 1 } },
    { key: { visible: 1, 'sortName.es': 1, _id: 1 } },
    { key: { visible: 1, 'sortName.en': 1, _id: 1 } },
  ])
}
