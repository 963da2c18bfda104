import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { DEMO_CATALOG } from './catalog/demo-catalog'
import { HOME_PICTURES } from './catalog/list-pictures'
import { DEMO_BANK, DEMO_CONTACT } from './demo-settings'
import { readDemoState, saveDemoState } from './demo-state'
import { seedCollections } from './seed-collections'
import { seedOffers } from './seed-offers'
import { seedPicture } from './seed-picture'
import { seedPosts } from './seed-posts'
import { seedProduct } from './seed-product'
import { seedReviews } from './seed-reviews'
import { seedSales } from './seed-sales'

async function seedSettings({ payload }: PayloadRequest): Promise<void> {
  await payload.updateGlobal({
    slug: 'settings',
    data: {
      demo: true,
      ...DEMO_CONTACT,
      payment: { transfer: DEMO_BANK },
    },
  })
  // The demo sells at the suggested prices, which are still for the owner to confirm.
  await payload.update({
    collection: 'shipping-methods',
    where: { standing: { equals: 'suggested' } },
    data: { standing: 'unconfirmed' },
  })
}

async function seedHome(req: PayloadRequest): Promise<void> {
  const { hero, fashion, accessories, footwear } = HOME_PICTURES
  const [heroImage, ...cardImages] = await Promise.all(
    [hero, fashion, accessories, footwear].map((picture) => seedPicture(req, picture)),
  )
  const home = { slug: 'home', depth: 0, fallbackLocale: false } as const
  const { seasonal } = await req.payload.findGlobal(home)
  const cards = seasonal?.cards?.map((card, index) => ({ ...card, image: cardImages[index] }))
  await req.payload.updateGlobal({
    ...home,
    data: { hero: { image: heroImage }, seasonal: { cards } },
  })
}

async function seedAbout(req: PayloadRequest): Promise<void> {
  const image = await seedPicture(req, HOME_PICTURES.fashion)
  await req.payload.updateGlobal({
    slug: 'about',
    depth: 0,
    fallbackLocale: false,
    data: { story: { image } },
  })
}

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
  await seedCollections(req)
  await seedPosts(req)
  await seedReviews(req)
  await seedOffers(req)
  await seedSales(req)
  await saveDemoState(payload, { finished: true })
}
