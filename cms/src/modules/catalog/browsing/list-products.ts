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
import { AVAILABILITY, cardTag } from '@vitrina/shared/platform/cache-tags'
import type { Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { searchListings } from '../search/search-products'
import { highestPrice, listedCategories, listedValues } from '../store/browse-listings'
import { shopOrder } from '../store/listing-query'
import { countListings } from '../store/listings'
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
  department: z.enum(DEPARTMENTS).optional(),
  featured: z.stringbool().optional(),
  inStock: z.stringbool().optional(),
  minPrice: centavos,
  maxPrice: centavos,
  size: commaList,
  color: commaList,
  ids: commaList,
  sort: z.enum(SORTS).default('featured'),
})
export type CatalogQuery = z.infer<typeof catalogQuerySchema>

export async function listProducts(
  payload: Payload,
  query: CatalogQuery,
  locale: Locale,
): Promise<ProductList> {
  const found = await searchListings(payload, {
    ...query,
    where: { ...query, numbers: query.ids?.map(Number), visible: true },
    sort: shopOrder(query.sort, locale),
    byRelevance: query.sort === 'featured',
  })
  const items = found.items.map((listing) => ({
    ...productCard(listing, locale),
    match: cardMatch(listing, query, locale),
  }))
  return { ...found, items }
}

async function countedCategories(
  payload: Payload,
  locale: Locale,
): Promise<CatalogFilters['categories']> {
  const categories = await listedCategories(payload, { visible: true })
  return Promise.all(
    categories.map(async (category) => ({
      ...categoryView(category, locale),
      count: await countListings(payload, { visible: true, category: category.slug }),
    })),
  )
}

export async function listFilters(
  payload: Payload,
  { category, department }: CatalogQuery,
  locale: Locale,
): Promise<CatalogFilters> {
  const shown = { visible: true, category, department }
  async function valuesOf(option: string): Promise<OptionValueView[]> {
    const values = await listedValues(payload, shown, option)
    return values.map((value) => valueView(value, locale))
  }
  const [categories, sizes, colors, topPrice] = await Promise.all([
    countedCategories(payload, locale),
    valuesOf('size'),
    valuesOf('color'),
    highestPrice(payload, shown),
  ])
  return { categories, sizes, colors, priceCeiling: priceCeiling(topPrice) }
}

export function listTags({ items }: ProductList, { searchParams }: PayloadRequest): string[] {
  return searchParams.has('inStock') ? [AVAILABILITY] : items.map(({ id }) => cardTag(id))
}
