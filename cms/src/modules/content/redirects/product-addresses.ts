import { isProductNumber, productSlug } from '@vitrina/shared/catalog/product-slug'
import { compactSlug, slugify } from '@vitrina/shared/platform/slugify'
import type { LiveCatalog } from '../../catalog/live/live-catalog'
import type { Listing } from '../../catalog/store/listing'

type Products = readonly Listing[]
type Index = Map<string, Listing[]>

const withoutMarks = (folded: string): string => folded.replace(/[^\p{L}\p{N}]/gu, '')

const KEYS = {
  slug: ({ slug }) => [slug],
  handle: ({ slug, handle = slug }) => (handle === slug ? [] : [slugify(handle)]),
  looseSlug: ({ slug }) => [withoutMarks(slug)],
  looseName: ({ sortName }) => [...new Set(Object.values(sortName))].map(withoutMarks),
} satisfies Record<string, (listing: Listing) => string[]>

type Key = keyof typeof KEYS

/** The catalogue gives the same list until a product is written, so these last as long. */
const indexes = new WeakMap<Products, Partial<Record<Key, Index>>>()

function indexOf(products: Products, key: Key): Index {
  const index: Index = new Map()
  for (const listing of products) {
    for (const word of new Set(KEYS[key](listing))) {
      if (!index.get(word)?.push(listing)) index.set(word, [listing])
    }
  }
  return index
}

/** Hidden ones count, or a link to one would open another of the same name. */
function findOnly(catalog: LiveCatalog, ...tries: [Key, string][]): Listing | undefined {
  const products = catalog.inOrder({ column: 'id', direction: 1 })
  const known = indexes.get(products) ?? {}
  indexes.set(products, known)
  for (const [key, word] of tries) {
    const found = word ? (known[key] ??= indexOf(products, key)).get(word) : undefined
    if (found) return found.length === 1 ? found[0] : undefined
  }
  return undefined
}

export function isProductOnShow(catalog: LiveCatalog, numberOrSlug: string): boolean {
  const found = isProductNumber(numberOrSlug)
    ? catalog.get(Number(numberOrSlug))
    : findOnly(catalog, ['slug', numberOrSlug])
  return Boolean(found?.visible)
}

/** The slug of the product that had this handle in its old shop, however that spelled it. */
export function slugByHandle(catalog: LiveCatalog, handle: string): string | undefined {
  const plain = slugify(handle)
  return findOnly(catalog, ['slug', plain], ['handle', plain], ['slug', productSlug(handle)])?.slug
}

/** For shops whose exports have no slugs. Each has its own way with a name's punctuation. */
export function slugByName(catalog: LiveCatalog, words: string): string | undefined {
  const loose = compactSlug(words)
  return findOnly(catalog, ['slug', productSlug(words)], ['looseSlug', loose], ['looseName', loose])
    ?.slug
}
