import { MongoClient, ObjectId } from 'mongodb'
import { afterAll, expect } from 'vitest'

const client = new MongoClient(process.env.DATABASE_URI)
afterAll(() => client.close())

export const database = client.db()
export const all = (name, filter) =>
  database.collection(name).find(filter).sort({ _id: 1 }).toArray()

/** Everything stored about a product. */
export async function recordsOf(handle) {
  const [product] = await all('products', { handle })
  const ofProduct = { product: product._id }
  return {
    product,
    versions: await all('_products_versions', { parent: product._id }),
    levels: await all('stock-levels', ofProduct),
    movements: await all('stock-movements', ofProduct),
    listing: await database.collection('listings').findOne({ _id: product.number }),
  }
}

/** The same, with what must differ between two products replaced by its role. */
export async function shapeOf(handle) {
  const records = await recordsOf(handle)
  const { _id, variants, number } = records.product
  const roles = new Map([
    [String(_id), 'product'],
    [handle, 'handle'],
    ...variants.map(({ id }, index) => [id, `variant ${index}`]),
  ])
  const byVariant = (a, b) => roles.get(a.variantId).localeCompare(roles.get(b.variantId))
  records.levels.sort(byVariant)
  records.movements.sort(byVariant)
  expect(records.listing._id).toBe(number)
  return JSON.parse(
    JSON.stringify(records, function (key, value) {
      // A person's counts have other reasons, and Mongoose numbers its own edits.
      if (['_id', 'reason', '__v'].includes(key)) return undefined
      if (this[key] instanceof Date) return 'date'
      if (key === 'number') return value === number
      return roles.get(value) ?? (this[key] instanceof ObjectId ? { id: value } : value)
    }),
  )
}
