import { ObjectId, type Db, type Document } from 'mongodb'
import { createProduct } from './catalog'
import { sell } from './counter'

/** Far above any that the shop will hand out. */
const FIRST_NUMBER = 9_000_000

export const removeCopiedOrders = (db: Db) =>
  db.collection('orders').deleteMany({ number: { $gte: FIRST_NUMBER } })

/** Copies of one finished sale, written straight to the database, each with its own changes. */
export async function copyOrders(db: Db, count: number, changes: (index: number) => Document) {
  const { number } = await sell((await createProduct()).variantId)
  const sample = await db.collection('orders').findOne({ number })
  const copies = Array.from({ length: count }, (_, index) => {
    const _id = new ObjectId()
    const own = { _id, token: String(_id), idempotencyKey: String(_id) }
    return { ...sample, ...own, number: FIRST_NUMBER + index, ...changes(index) }
  })
  await db.collection('orders').insertMany(copies)
  return copies
}
