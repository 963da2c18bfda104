import { DEPARTMENTS, MAX_PAGE_SIZE, SORTS, type Sort } from '@vitrina/shared/catalog/catalog-terms'
import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { Filter } from 'mongodb'
import type { Payload } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../lib/paging'
import { findListings } from '../listings/find-listings'
import type { Listing } from '../listings/listing'
import { productCard } from './product-card'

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

/** Each ends with the id, so that pages neither repeat nor skip products that tie. */
export function sortOrder(sort: Sort, locale: Locale): Record<string, 1 | -1> {
  const orders: Record<Sort, Record<string, 1 | -1>> = {
    featured: { featured: -1, listedAt: -1, _id: -1 },
    'price-low': { price: 1, _id: 1 },
    'price-high': { price: -1, _id: -1 },
    'name-asc': { [`sortName.${locale}`]: 1, _id: 1 },
    'name-desc': { [`sortName.${locale}`]: -1, _id: -1 },
    rating: { 'rating.average': -1, 'rating.count': -1, _id: -1 },
  }
  return orders[sort]
}

export function catalogFilter(query: Partial<CatalogQuery>): Filter<Listing> {
  const { category, department, featured, inStock, minPrice, maxPrice, size, color, ids } = query
  // One variant must meet all of these: an M in black, not an M and something black.
  const variant = {
    ...(size && { 'options.size': { $in: size } }),
    ...(color && { 'options.color': { $in: color } }),
    ...(inStock && { inStock }),
  }
  const priced = minPrice !== undefined || maxPrice !== undefined
  return {
    visible: true,
    ...(category && { 'category.slug': category }),
    ...(department && { 'category.department': department }),
    ...(featured && { featured }),
    ...(priced && { price: { $gte: minPrice ?? 0, $lte: maxPrice ?? Infinity } }),
    ...(ids && { _id: { $in: ids.map(Number) } }),
    ...(Object.keys(variant).length > 0 && { variants: { $elemMatch: variant } }),
  }
}

export async function listProducts(
  payload: Payload,
  query: CatalogQuery,
  locale: Locale,
): Promise<ProductList> {
  const found = await findListings(payload, {
    ...query,
    filter: catalogFilter(query),
    sort: sortOrder(query.sort, locale),
    byRelevance: query.sort === 'featured',
  })
  return { ...found, items: found.items.map((listing) => productCard(listing, locale)) }
}
