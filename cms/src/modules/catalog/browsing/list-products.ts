import {
  DEPARTMENTS,
  MAX_PAGE_SIZE,
  priceCeiling,
  SORTS,
} from '@vitrina/shared/catalog/catalog-terms'
import type {
  CatalogFilters,
  OptionValueView,
  ProductList,
} from '@vitrina/shared/catalog/catalog-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { browseListings, listingTest, pageListings, type Browsing } from '../live/browse-listings'
import { liveCatalog } from '../live/follow-catalog'
import { tagsOfList, traitTag } from '../live/list-tags'
import { NEWEST_FIRST, shopOrder } from '../live/listing-order'
import { salePrices } from '../live/sale-prices'
import { findHeir } from '../store/categories'
import { shelvesOf } from '../live/shelves'
import type { ListedValue, Listing } from '../store/listing'
import { cardMatch } from './card-match'
import { categoryView, productCard, valueView } from './product-card'

const centavos = z.coerce.number().min(0).optional()
const commaList = z
  .string()
  .transform((list) => list.split(',').slice(0, MAX_PAGE_SIZE))
  .optional()

export const catalogQuerySchema = pagingSchema.extend({
  q: z.string().optional(),
  category: z.string().optional(),
  collection: z.string().optional(),
  department: z.enum(DEPARTMENTS).optional(),
  featured: z.stringbool().optional(),
  inStock: z.stringbool().optional(),
  onSale: z.stringbool().optional(),
  minPrice: centavos,
  maxPrice: centavos,
  size: commaList,
  color: commaList,
  ids: commaList,
  sort: z.enum(SORTS).default('featured'),
})
export type CatalogQuery = z.infer<typeof catalogQuerySchema>

function browsingOf(query: CatalogQuery, locale: Locale): Browsing {
  return {
    q: query.q,
    where: { ...query, numbers: query.ids?.map(Number), visible: true },
    sort: shopOrder(query.sort, locale),
    byRelevance: query.sort === 'featured',
  }
}

export async function listProducts(
  req: PayloadRequest,
  query: CatalogQuery,
  locale: Locale,
): Promise<ProductList> {
  const catalog = await liveCatalog(req.payload)
  const prices = await salePrices(req)
  const found = pageListings(catalog, { ...query, ...browsingOf(query, locale), prices })
  const items = found.items.map((listing) =>
    Object.assign(productCard(listing, locale), { match: cardMatch(listing, query, locale) }),
  )
  return { ...found, items }
}

export function listTags({ items }: ProductList, query: CatalogQuery, locale: Locale): string[] {
  const shown = items.map(({ id }) => id)
  return tagsOfList(browsingOf(query, locale), shown)
}

function valuesOf(listings: Listing[], option: string, locale: Locale): OptionValueView[] {
  const values = new Map<string, ListedValue>()
  for (const { options } of listings) {
    for (const value of options.find(({ key }) => key === option)?.values ?? [])
      values.set(value.key, value)
  }
  return [...values.values()]
    .sort((a, b) => a.sortOrder - b.sortOrder || (a.key < b.key ? -1 : 1))
    .map((value) => valueView(value, locale))
}

export async function listFilters(
  req: PayloadRequest,
  { category, collection, department }: CatalogQuery,
  locale: Locale,
): Promise<CatalogFilters> {
  const catalog = await liveCatalog(req.payload)
  const prices = await salePrices(req)
  const where = { visible: true, category, collection, department }
  const shown = browseListings(catalog, { where, sort: NEWEST_FIRST }).map((listing) =>
    prices.of(listing),
  )
  const isUnknown = category && !catalog.showsCategory(category)
  return {
    mergedInto: isUnknown ? await findHeir(req.payload, category) : undefined,
    categories: (collection ? shelvesOf(catalog.inCollection(collection)) : catalog.shelves())
      .filter(({ shown }) => shown > 0)
      .map(({ category, shown }) => ({ ...categoryView(category, locale), count: shown })),
    sizes: valuesOf(shown, 'size', locale),
    colors: valuesOf(shown, 'color', locale),
    priceCeiling: priceCeiling(shown.reduce((most, each) => Math.max(most, each.highestPrice), 0)),
    hasSales: shown.some(listingTest({ onSale: true })),
  }
}

export function filterTags({ category, collection }: CatalogQuery): string[] {
  const tags = [traitTag('place'), traitTag('options', category), traitTag('price', category)]
  return collection ? [...tags, traitTag('tags')] : tags
}
