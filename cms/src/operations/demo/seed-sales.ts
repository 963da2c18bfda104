import { sum } from '@vitrina/shared/platform/sum'
import type { PayloadRequest } from 'payload'
import { deriveListings } from '../../modules/catalog/listings/derive-listings'
import type { Listing } from '../../modules/catalog/store/listing'
import { addMovements, type StoredMovement } from '../../modules/catalog/store/stock'
import { replayOrder } from '../../modules/sales/books/order-entries'
import { nextOrderNumber } from '../../modules/sales/checkout/place-order'
import { priceCart } from '../../modules/sales/pricing/price-cart'
import { addEntries } from '../../modules/sales/store/books'
import { inTransaction } from '../../platform/database/transaction'
import { demoOrder, type DemoOrder } from './demo-order'
import { planSales } from './plan-sales'
import { seedOpenOrders } from './seed-open-orders'
import {
  addDemoCustomers,
  addDemoOrders,
  findDemoIds,
  findOpenedVariants,
  takeOpenings,
} from './store'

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
function demoMovements(
  { variantId, product, delta: left }: StoredMovement,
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

async function seedMovements(
  req: PayloadRequest,
  catalog: Listing[],
  orders: DemoOrder[],
): Promise<void> {
  const listedAt = new Map(
    catalog.flatMap(({ variants, listedAt }) => variants.map(({ id }) => [id, listedAt] as const)),
  )
  const openings = await takeOpenings(req, [...listedAt.keys()])
  const retold = openings.flatMap((opening) =>
    demoMovements(opening, listedAt.get(opening.variantId) ?? opening.createdAt, orders),
  )
  await addMovements(req, retold)
}

/** The demo's products, with only the variants that opened with some stock. */
async function stockedCatalog(req: PayloadRequest): Promise<Listing[]> {
  const opened = new Set(await findOpenedVariants(req.payload))
  return (await deriveListings(req, { demo: true, visible: true }))
    .map((listing) => ({
      ...listing,
      variants: listing.variants.filter(({ id }) => opened.has(id)),
    }))
    .filter(({ variants }) => variants.length > 0)
}

/** Orders, customers, books and stock history, all or nothing. No email is sent. */
export async function seedSales(req: PayloadRequest): Promise<void> {
  const { payload } = req
  if ((await findDemoIds(payload, 'orders')).length > 0) return

  const now = Date.now()
  const catalog = await stockedCatalog(req)
  const sales = planSales(catalog, now)
  if (sales.length === 0) return
  const priced = await priceCart(req, { lines: sales.flatMap(({ items }) => items) })
  const numbers = await Promise.all(sales.map(() => nextOrderNumber(payload)))
  numbers.sort((a, b) => a - b)

  await inTransaction(req, async (req) => {
    // Each dates from their first order.
    const buyers = sales.map(({ buyer, placedAt }) => ({ ...buyer, since: new Date(placedAt) }))
    const customers = await addDemoCustomers(req, buyers)
    const orders = sales.map((sale, index) =>
      demoOrder(sale, {
        number: numbers[index] ?? 0,
        customer: customers.get(sale.buyer.email),
        priced,
        now,
      }),
    )
    await addDemoOrders(req, orders)
    await addEntries(
      req,
      orders.flatMap((order) => replayOrder({ ...order, id: String(order._id) })),
    )
    await seedMovements(req, catalog, orders)
    await seedOpenOrders(req, catalog, orders)
  })
}
