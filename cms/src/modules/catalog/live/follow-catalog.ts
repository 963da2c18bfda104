import { CATEGORIES_ON_SHOW, EVERYTHING, textTag } from '@vitrina/shared/platform/cache-tags'
import type { Payload } from 'payload'
import { followChanges } from '../../../platform/changes/follow-changes'
import type { DatabaseChange } from '../../../platform/database/watch'
import type { PublicSource } from '../../../platform/registry/module'
import type { StoredListing } from '../store/listing'
import { everyListing } from '../store/listings'
import { everyCollection, type CollectionDocument } from '../store/product-collections'
import { everyLevel, stockOf, type Level } from '../store/stock'
import { tagsOfEdit, tagsOfStockChange } from './list-tags'
import { LiveCatalog } from './live-catalog'

const catalogs = new WeakMap<Payload, LiveCatalog>()

async function load(payload: Payload): Promise<void> {
  const catalog = new LiveCatalog()
  for await (const level of everyLevel(payload)) catalog.setStock(level.variantId, stockOf(level))
  for await (const listing of everyListing(payload)) catalog.put(listing)
  for await (const each of everyCollection(payload)) catalog.setCollection(String(each._id), each)
  catalogs.set(payload, catalog)
}

function loaded(payload: Payload): LiveCatalog {
  const catalog = catalogs.get(payload)
  if (!catalog) throw new Error('The catalogue is read only while its changes are followed')
  return catalog
}

/** For shoppers. It has this server's own sales, and any other change within moments. */
export async function liveCatalog(payload: Payload): Promise<LiveCatalog> {
  await (await followChanges(payload)).keepUp()
  return loaded(payload)
}

/** For staff. It has every change until now, at the cost of a word with the database. */
export async function currentCatalog(payload: Payload): Promise<LiveCatalog> {
  await (await followChanges(payload)).catchUp()
  return loaded(payload)
}

function hearListing({ id, document }: DatabaseChange<StoredListing>, payload: Payload): string[] {
  const catalog = loaded(payload)
  const slugs = [catalog.get(Number(id)), document].flatMap((each) => each?.category.slug ?? [])
  const onShow = (): string => slugs.map((slug) => catalog.showsCategory(slug)).join()
  const wereOnShow = onShow()
  const tags = tagsOfEdit(document ? catalog.put(document) : catalog.remove(Number(id)))
  return onShow() === wereOnShow ? tags : [...tags, CATEGORIES_ON_SHOW]
}

/** A level is deleted only along with its product. */
function hearLevel({ document }: DatabaseChange<Level>, payload: Payload): string[] {
  if (!document) return []
  return tagsOfStockChange(loaded(payload).setStock(document.variantId, stockOf(document)))
}

function hearCollection(
  { id, document }: DatabaseChange<CollectionDocument>,
  payload: Payload,
): string[] {
  loaded(payload).setCollection(String(id), document)
  return [EVERYTHING]
}

/** For a change to what only a product's own page shows, given the id of its document. */
export function tagsOfProductText(payload: Payload, productId: unknown): string[] {
  const number = loaded(payload).numberOf(String(productId))
  return number === undefined ? [] : [textTag(number)]
}

export const catalogSources: PublicSource[] = [
  { collection: 'listings', withDocuments: true, load, hear: hearListing },
  { collection: 'stock-levels', withDocuments: true, hear: hearLevel },
  { collection: 'product-collections', withDocuments: true, hear: hearCollection },
  // All but its description is in its listing.
  { collection: 'products', hear: ({ id }, payload) => tagsOfProductText(payload, id) },
]
