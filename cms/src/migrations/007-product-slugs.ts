import { suggestedSlug } from '@vitrina/shared/catalog/product-slug'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'
import { createLocalReq, type PayloadRequest } from 'payload'
import { rebuildListings } from '../modules/catalog/listings/refresh-listings'
import { readSlugClues, writeSlugs, type SlugClues } from '../modules/catalog/store/slugs'
import type { Id } from '../platform/database/ids'
import { firstFree } from '../platform/fields/first-free'

/** What an import made of WooCommerce's id, and of Wix's. */
const PLATFORM_ID = /^(woocommerce-\d+|product-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/

function stemOf({ handle, name, variants }: SlugClues): string {
  const isCode =
    PLATFORM_ID.test(handle) || variants.some(({ sku }) => slugify(sku ?? '') === handle)
  return suggestedSlug((isCode && textIn(DEFAULT_LOCALE, name)) || handle)
}

/** For those that lack one. A product whose handle is a good slug has first call on it. */
export function slugsFor(products: SlugClues[]): Map<Id, string> {
  const taken = new Set(products.map(({ slug }) => slug))
  const wishes = products
    .filter(({ slug }) => !slug)
    .map((product) => ({ ...product, stem: stemOf(product) }))
    .sort((a, b) => Number(a.stem !== a.handle) - Number(b.stem !== b.handle))
  const slugs = new Map<Id, string>()
  for (const { _id, stem } of wishes) {
    const slug = firstFree(stem, (candidate) => taken.has(candidate))
    taken.add(slug)
    slugs.set(_id, slug)
  }
  return slugs
}

/** Outside the migration's transaction, which a large shop would outgrow. Repeating it does no harm. */
export async function giveProductsSlugs({ payload }: PayloadRequest): Promise<void> {
  await writeSlugs(payload, slugsFor(await readSlugClues(payload)))
  await rebuildListings(await createLocalReq({}, payload))
}
