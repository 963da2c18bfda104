import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import { compactSlug, slugify } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { singularAndPlural } from '../categories/singular-and-plural'
import { liveCatalog } from '../live/follow-catalog'
import type { ListedCategory } from '../store/listing'

/** Every Shopify shop has these two. */
const BUILT_IN = new Map([
  ['all', '/products'],
  ['frontpage', '/'],
])

/** Without hyphens, since Shopify drops an apostrophe where `slugify` leaves one. */
function keysOf({ slug, name, shortName }: ListedCategory): string[] {
  return [slug, ...Object.values(name), ...Object.values(shortName)].flatMap(
    (text) => compactSlug(text ?? '') || [],
  )
}

/**
 * Where an old shop's /collections/{slug} should lead when nothing here has that slug. Its
 * collections aren't in its export, but most were of one type of product or one tag. A tag leads to
 * a search for the words of the address, so it tells no more than searching does.
 */
export async function guessCollectionPath(
  req: PayloadRequest,
  asked: string,
): Promise<string | undefined> {
  const slug = slugify(asked)
  if (!slug || BUILT_IN.has(slug)) return BUILT_IN.get(slug)

  const key = compactSlug(slug)
  const catalog = await liveCatalog(req.payload)
  const categories = catalog
    .shelves()
    .filter(({ shown }) => shown > 0)
    .map(({ category }) => ({ slug: category.slug, keys: keysOf(category) }))
  for (const form of [key, ...singularAndPlural(key)]) {
    const category = categories.find(({ keys }) => keys.includes(form))
    if (category) return collectionPath(category.slug)
  }

  const q = slug.replaceAll('-', ' ')
  const isTag = catalog
    .search(q)
    .flatMap((number) => catalog.get(number) ?? [])
    .some(
      ({ visible, imported, tags = [] }) =>
        visible && imported && tags.some((tag) => compactSlug(tag) === key),
    )
  return isTag ? `/search?${new URLSearchParams({ q })}` : undefined
}
