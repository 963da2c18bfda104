import { createLocalReq, type Payload } from 'payload'
import { DEMO_CATALOG } from './catalog/demo-catalog'
import { readDemoState, saveDemoState } from './demo-state'
import { seedSales } from './sales/seed-sales'
import { seedAbout, seedHome, seedSettings } from './seed-globals'
import { seedPosts } from './seed-posts'
import { seedProduct } from './seed-product'
import { seedReviews } from './seed-reviews'

/** Fills a shop that has no products, once. A run that was cut short goes on where it stopped. */
export async function seedDemo(
  payload: Payload,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const state = await readDemoState(payload)
  if (state?.finished) return
  if (!state && (await payload.count({ collection: 'products' })).totalDocs > 0) return
  await saveDemoState(payload, { finished: false })

  const req = await createLocalReq({}, payload)
  onProgress(0, DEMO_CATALOG.length)
  await seedSettings(req)
  await seedHome(req)
  await seedAbout(req)

  // Oldest first, so that product numbers rise with their dates.
  const products = DEMO_CATALOG.toSorted((a, b) => b.daysOld - a.daysOld)
  for (const [index, product] of products.entries()) {
    await seedProduct(req, product)
    onProgress(index + 1, products.length)
  }
  await seedPosts(req)
  await seedReviews(req)
  await seedSales(req)
  await saveDemoState(payload, { finished: true })
}
