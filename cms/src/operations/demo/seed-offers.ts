import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { PayloadRequest } from 'payload'
import { findProducts } from '../../modules/catalog/store/products'
import { inTransaction } from '../../platform/database/transaction'
import { DEMO_COURIER, DEMO_SALE } from './demo-offers'
import { findDemoIds } from './store'

async function seedSale(req: PayloadRequest): Promise<void> {
  const { name, percent, daysOld, handles } = DEMO_SALE
  const products = (await findProducts(req, { handles })).map(({ _id }) => String(_id))
  // With none, it would be a sale of everything.
  if (products.length === 0) return
  const startsAt = new Date(Date.now() - daysOld * DAY_MS).toISOString()
  const common = { collection: 'discounts', depth: 0, req } as const
  const data = { kind: 'sale', name: name.es, percent, products, startsAt, demo: true } as const
  const { id } = await req.payload.create({ ...common, locale: 'es', data })
  await req.payload.update({ ...common, id, locale: 'en', data: { name: name.en } })
}

async function seedCourier(req: PayloadRequest): Promise<void> {
  const { key, name, estimate, rate } = DEMO_COURIER
  const common = { collection: 'shipping-methods', depth: 0, req } as const
  const terms = { key, rates: [rate], standing: 'unconfirmed' as const, demo: true }
  const data = { ...terms, name: name.es, estimate: estimate.es }
  const { id } = await req.payload.create({ ...common, locale: 'es', data })
  const english = { name: name.en, estimate: estimate.en }
  await req.payload.update({ ...common, id, locale: 'en', data: english })
}

/** After the products, and before the orders, some of which took them up. */
export async function seedOffers(req: PayloadRequest): Promise<void> {
  const isMissing = async (slug: 'discounts' | 'shipping-methods'): Promise<boolean> =>
    (await findDemoIds(req.payload, slug)).length === 0
  if (await isMissing('discounts')) await inTransaction(req, seedSale)
  if (await isMissing('shipping-methods')) await inTransaction(req, seedCourier)
}
