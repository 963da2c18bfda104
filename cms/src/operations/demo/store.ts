import { ARTICLE_KINDS } from '@vitrina/shared/content/schedule-view'
import type { Collection, Document } from 'mongodb'
import type { CollectionSlug, Payload, PayloadRequest } from 'payload'
import type { StoredMovement } from '../../modules/catalog/store/stock'
import type { Order } from '../../payload-types'
import { collection, sessionOf } from '../../platform/database/driver'
import { toId } from '../../platform/database/ids'
import { versionsOf, WAITING } from '../../platform/database/payload-internals'
import { pathsToIds } from '../../platform/uses/reference-paths'

export type SharedSlug = 'media' | 'option-values' | 'options' | 'customers'

type Use = [collection: string, path: string, among?: Document]

/**
 * An article's drafts and history count, since either can become the published text. A global's
 * history doesn't, or the demo's own home page would keep its pictures.
 */
function picturesInContent({ collections, config }: Payload): Use[] {
  const inArticles = ARTICLE_KINDS.flatMap((kind) =>
    pathsToIds(collections[kind].config.flattenedFields, 'media').flatMap((path): Use[] => [
      [kind, path],
      [versionsOf(kind), `version.${path}`],
    ]),
  )
  const inGlobals = config.globals.flatMap(({ slug, flattenedFields }) =>
    pathsToIds(flattenedFields, 'media').flatMap((path): Use[] => [
      ['globals', path],
      [versionsOf(slug), `version.${path}`, WAITING],
    ]),
  )
  return [...inArticles, ...inGlobals]
}

/** Where the shop's own documents can refer to something of the demo's. */
const USES: Record<SharedSlug, Use[]> = {
  media: [
    ['products', 'images.image'],
    ['product-collections', 'image'],
    ['orders', 'lines.image'],
  ],
  'option-values': [
    ['products', 'variants.optionValues'],
    ['products', 'images.color'],
  ],
  options: [
    ['products', 'options'],
    ['option-values', 'option'],
  ],
  customers: [['orders', 'customer']],
}

export async function findDemoIds(payload: Payload, slug: CollectionSlug): Promise<string[]> {
  return (await collection(payload, slug).distinct('_id', { demo: true })).map(String)
}

export async function findDemoPicture(payload: Payload, filename: RegExp): Promise<string | null> {
  const found = await collection(payload, 'media').findOne({ demo: true, filename })
  return found && String(found._id)
}

export async function adopt(payload: Payload, slug: CollectionSlug, ids: string[]): Promise<void> {
  await collection(payload, slug).updateMany(
    { _id: { $in: ids.map(toId) }, demo: true },
    { $set: { demo: false } },
  )
}

/** The demo's documents of a collection that the shop uses become its own. */
export async function adoptUsed(payload: Payload, slug: SharedSlug): Promise<void> {
  const examples = await findDemoIds(payload, slug)
  const uses = [...USES[slug], ...(slug === 'media' ? picturesInContent(payload) : [])]
  for (const [user, path, among] of uses) {
    // Rich text holds an id as a string.
    const named = await collection(payload, user).distinct(path, {
      ...among,
      [path]: { $in: [...examples, ...examples.map(toId)] },
    })
    const ids = new Set(named.map(String))
    const used = examples.filter((id) => ids.has(id))
    await adopt(payload, slug, used)
  }
}

export function findDemoOrders(payload: Payload): Promise<number[]> {
  return collection<{ number: number }>(payload, 'orders').distinct('number', { demo: true })
}

type Trial = Pick<Order, 'number' | 'lines' | 'changes' | 'payments' | 'checkAfter'>

/** The numbers of the demo's products, and the shop's own orders that have had any of them. */
export async function findOrdersOfDemoProducts(
  payload: Payload,
): Promise<{ products: Set<number>; orders: Trial[] }> {
  const $in: number[] = await collection(payload, 'products').distinct('number', { demo: true })
  const $or = [{ 'lines.productId': { $in } }, { 'changes.removed.productId': { $in } }]
  const projection = { number: 1, lines: 1, changes: 1, payments: 1, checkAfter: 1 }
  const orders = await collection(payload, 'orders')
    .find<Trial>({ demo: { $ne: true }, $or }, { projection, sort: { number: 1 } })
    .toArray()
  return { products: new Set($in), orders }
}

export async function deleteOrder(req: PayloadRequest, number: number): Promise<void> {
  await collection(req.payload, 'orders').deleteOne({ number }, sessionOf(req))
}

export async function deleteStockOf(req: PayloadRequest, product: string): Promise<void> {
  for (const name of ['stock-movements', 'stock-levels']) {
    await collection(req.payload, name).deleteMany({ product: toId(product) }, sessionOf(req))
  }
}

/** Gives their ids, by email. One that is there already stays as it is. */
export async function addDemoCustomers(
  req: PayloadRequest,
  buyers: { name: string; email: string; since: Date }[],
): Promise<Map<string, string>> {
  const customers = collection<{ email: string }>(req.payload, 'customers')
  await customers.bulkWrite(
    buyers.map(({ name, email, since }) => {
      const update = { $setOnInsert: { name, demo: true, createdAt: since, updatedAt: since } }
      return { updateOne: { filter: { email }, update, upsert: true } }
    }),
    sessionOf(req),
  )
  const found = customers.find({ email: { $in: buyers.map(({ email }) => email) } }, sessionOf(req))
  return new Map((await found.toArray()).map(({ _id, email }) => [email, String(_id)]))
}

/** Through the model, which turns ids and dates into their stored forms. */
export async function addDemoOrders(req: PayloadRequest, orders: object[]): Promise<void> {
  await req.payload.db.collections.orders?.insertMany(orders, sessionOf(req))
}

const movements = (payload: Payload): Collection<StoredMovement> =>
  collection(payload, 'stock-movements')

export function findOpenedVariants(payload: Payload): Promise<string[]> {
  return movements(payload).distinct('variantId', { reason: 'opening' })
}

/** Deletes the opening movements of these variants, and gives them. */
export async function takeOpenings(
  req: PayloadRequest,
  variantIds: string[],
): Promise<StoredMovement[]> {
  const filter = { reason: 'opening', variantId: { $in: variantIds } } as const
  const openings = await movements(req.payload).find(filter, sessionOf(req)).toArray()
  await movements(req.payload).deleteMany(filter, sessionOf(req))
  return openings
}
