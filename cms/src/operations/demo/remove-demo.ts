import { createLocalReq, type CollectionSlug, type Payload, type PayloadRequest } from 'payload'
import { collectionTest } from '../../modules/catalog/live/collection-test'
import { findListings } from '../../modules/catalog/store/listings'
import { findCollections } from '../../modules/catalog/store/product-collections'
import { readSettings } from '../../modules/settings/read-settings'
import { inTransaction } from '../../platform/database/transaction'
import { placesUsing } from '../../platform/uses/keep-while-used'
import { HOME_PICTURES, type DemoPicture } from './catalog/list-pictures'
import { withoutExamples } from './demo-settings'
import { hasDemo, saveDemoState } from './demo-state'
import { adoptMethods, adoptSales } from './remove-offers'
import { removeOrders } from './remove-orders'
import { findPicture } from './seed-picture'
import { adopt, adoptUsed, deleteStockOf, findDemoIds } from './store'

const AS_STORED = { depth: 0, fallbackLocale: false } as const

/** The built-in shipping methods stay on offer, since the shop may be selling by them. */
async function clearSettings(req: PayloadRequest): Promise<void> {
  const data = { ...withoutExamples(await readSettings(req)), demo: false }
  await req.payload.updateGlobal({ slug: 'settings', data, user: req.user, ...AS_STORED })
}

/** Takes each picture from the place where the demo put it, if it is still there. */
async function clearPagePictures({ payload }: PayloadRequest): Promise<void> {
  async function without<Place extends { image?: unknown }>(
    picture: DemoPicture | undefined,
    place: Place | undefined,
  ): Promise<Place | undefined> {
    const id = picture && (await findPicture(payload, picture))
    return id && place?.image === id ? { ...place, image: null } : place
  }

  const { hero, fashion, accessories, footwear } = HOME_PICTURES
  const home = await payload.findGlobal({ slug: 'home', ...AS_STORED })
  const cards = await Promise.all(
    (home.seasonal?.cards ?? []).map(
      async (card, index) => (await without([fashion, accessories, footwear][index], card)) ?? card,
    ),
  )
  const data = { hero: await without(hero, home.hero), seasonal: { cards } }
  await payload.updateGlobal({ slug: 'home', data, ...AS_STORED })

  const about = await payload.findGlobal({ slug: 'about', ...AS_STORED })
  const story = await without(fashion, about.story)
  await payload.updateGlobal({ slug: 'about', data: { story }, ...AS_STORED })
}

/** Each goes with its stock, and its hooks take its listing and its reviews. */
async function removeProducts({ payload, user }: PayloadRequest): Promise<void> {
  // Not as the person's browser, which a link to one of them would stop. The link just goes.
  const req = await createLocalReq({ req: { user } }, payload)
  for (const product of await findDemoIds(payload, 'products')) {
    await inTransaction(req, async (req) => {
      await deleteStockOf(req, product)
      await payload.delete({ collection: 'products', id: product, depth: 0, req })
    })
  }
}

/** Once the demo's products are gone, a collection that still has one, or is linked to, is the shop's. */
async function adoptCollections(req: PayloadRequest): Promise<void> {
  const listings = await findListings(req, {})
  for (const collection of await findCollections(req, { demo: true })) {
    const id = String(collection._id)
    const places = await placesUsing(req, 'product-collections', id)
    if (places.length > 0 || listings.some(collectionTest(collection)))
      await adopt(req.payload, 'product-collections', [id])
  }
}

/** Through Payload, which deletes a post's history and a picture's files too. */
async function removeAll(payload: Payload, collection: CollectionSlug): Promise<void> {
  for (const id of await findDemoIds(payload, collection))
    await payload.delete({ collection, id, depth: 0 })
}

/** Every step can be repeated, so running it again finishes a removal that was cut short. */
export async function removeDemo(req: PayloadRequest, trialOrders: number[] = []): Promise<void> {
  const { payload } = req
  if (!(await hasDemo(payload))) return
  // First, so that no later start seeds what is missing.
  await saveDemoState(payload, { finished: true })

  await removeOrders(req, trialOrders)
  await removeAll(payload, 'posts')
  await removeProducts(req)
  await adoptSales(req)
  await removeAll(payload, 'discounts')
  await adoptMethods(req)
  await removeAll(payload, 'shipping-methods')
  await adoptCollections(req)
  await removeAll(payload, 'product-collections')
  await clearPagePictures(req)
  for (const slug of ['customers', 'option-values', 'options', 'media'] as const) {
    await adoptUsed(payload, slug)
    await removeAll(payload, slug)
  }
  await clearSettings(req)
  await saveDemoState(payload, { finished: true, removed: true })
}
