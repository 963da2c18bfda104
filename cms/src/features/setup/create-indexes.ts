import type { Payload } from 'payload'
import { stored } from '../../lib/stored'
import { activityLog } from '../activity/activity-log'
import { createImportIndexes } from '../imports/import-records'
import { listings } from '../listings/listing'
import { buyerTurns } from '../orders/limit-unpaid'
import { storedOrders } from '../orders/stored-orders'

const FEATURED_FIRST = { featured: -1, listedAt: -1, _id: -1 } as const

/** The indexes that Payload's collections don't declare themselves. */
export async function createIndexes(payload: Payload): Promise<void> {
  await stored(payload, 'products').createIndex({ 'variants.id': 1 })
  await stored(payload, 'stock-movements').createIndex({ product: 1, createdAt: -1, _id: -1 })
  await storedOrders(payload).createIndex({ payment: 1, createdAt: -1, number: -1 })
  await buyerTurns(payload).createIndex({ at: 1 }, { expireAfterSeconds: 60 * 60 })
  await activityLog(payload).createIndexes([{ key: { at: -1 } }, { key: { kind: 1, at: -1 } }])
  await createImportIndexes(payload)
  await listings(payload).createIndexes([
    { key: { product: 1 }, unique: true },
    { key: { 'variants.id': 1 } },
    { key: { visible: 1, ...FEATURED_FIRST } },
    { key: { visible: 1, 'category.slug': 1, ...FEATURED_FIRST } },
    { key: { visible: 1, 'category.slug': 1, price: 1, _id: 1 } },
    { key: { visible: 1, price: 1, _id: 1 } },
    { key: { visible: 1, 'sortName.es': 1, _id: 1 } },
    { key: { visible: 1, 'sortName.en': 1, _id: 1 } },
    // The staff's table, which shows hidden products too.
    { key: { 'category.slug': 1, _id: 1 } },
    { key: { price: 1, _id: 1 } },
    { key: { stock: 1, _id: 1 } },
    { key: { 'sortName.es': 1, _id: 1 } },
    { key: { 'sortName.en': 1, _id: 1 } },
  ])
}
