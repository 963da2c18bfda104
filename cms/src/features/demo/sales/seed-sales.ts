import type { PayloadRequest } from 'payload'
import { nextNumber } from '../../../lib/next-number'
import { database, stored } from '../../../lib/stored'
import { inTransaction, sessionOf } from '../../../lib/transaction'
import { deriveListings } from '../../listings/derive-listing'
import type { Listing } from '../../listings/listing'
import { priceCart } from '../../orders/price-cart'
import { demoMovements } from './demo-movements'
import { demoOrder, type DemoOrder } from './demo-order'
import { planSales, type PlannedSale } from './plan-sales'

/** Their ids, by email. Each dates from their first order. */
async function seedCustomers(
  req: PayloadRequest,
  sales: PlannedSale[],
): Promise<Map<string, string>> {
  const customers = stored(req.payload, 'customers')
  await customers.bulkWrite(
    sales.map(({ buyer: { name, email }, placedAt }) => {
      const createdAt = new Date(placedAt)
      const update = { $setOnInsert: { name, demo: true, createdAt, updatedAt: createdAt } }
      return { updateOne: { filter: { email }, update, upsert: true } }
    }),
    sessionOf(req),
  )
  const emails = sales.map(({ buyer }) => buyer.email)
  const found = await customers.find({ email: { $in: emails } }, sessionOf(req)).toArray()
  return new Map(found.map(({ _id, email }) => [email, String(_id)]))
}

async function seedMovements(
  req: PayloadRequest,
  catalog: Listing[],
  orders: DemoOrder[],
): Promise<void> {
  const movements = stored(req.payload, 'stock-movements')
  const listedAt = new Map(
    catalog.flatMap(({ variants, listedAt }) => variants.map(({ id }) => [id, listedAt] as const)),
  )
  const areOpenings = { reason: 'opening', variantId: { $in: [...listedAt.keys()] } } as const
  const openings = await movements.find(areOpenings, sessionOf(req)).toArray()
  const retold = openings.flatMap((opening) =>
    demoMovements(opening, listedAt.get(opening.variantId) ?? opening.createdAt, orders),
  )
  await movements.deleteMany(areOpenings, sessionOf(req))
  await movements.insertMany(retold, sessionOf(req))
}

/** The demo's products, with only the variants that opened with some stock. */
async function stockedCatalog(req: PayloadRequest): Promise<Listing[]> {
  const opened = new Set(
    await stored(req.payload, 'stock-movements').distinct('variantId', { reason: 'opening' }),
  )
  return (await deriveListings(req, { demo: true, visible: true }))
    .map((listing) => ({
      ...listing,
      variants: listing.variants.filter(({ id }) => opened.has(id)),
    }))
    .filter(({ variants }) => variants.length > 0)
}

/** Orders, customers and stock history, all or nothing. No hook runs, so no email is sent. */
export async function seedSales(req: PayloadRequest): Promise<void> {
  const { payload } = req
  if (await database(payload).collection('orders').findOne({ demo: true })) return

  const now = Date.now()
  const catalog = await stockedCatalog(req)
  const sales = planSales(catalog, now)
  if (sales.length === 0) return
  const priced = await priceCart(req, {
    lines: sales.flatMap(({ items }) => items),
    delivery: 'pickup',
  })
  const numbers = await Promise.all(sales.map(() => nextNumber(payload, 'orders')))
  numbers.sort((a, b) => a - b)

  await inTransaction(req, async (req) => {
    const customers = await seedCustomers(req, sales)
    const orders = sales.map((sale, index) =>
      demoOrder(sale, {
        number: numbers[index] ?? 0,
        customer: customers.get(sale.buyer.email),
        priced,
        now,
      }),
    )
    // Through the model, which turns ids and dates into their stored forms.
    await payload.db.collections.orders?.insertMany(orders, sessionOf(req))
    await seedMovements(req, catalog, orders)
  })
}
