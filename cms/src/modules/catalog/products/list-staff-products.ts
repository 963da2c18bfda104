import type { ProductNumbers } from '@vitrina/shared/catalog/bulk-change'
import {
  STAFF_SORTS,
  type StaffProductList,
  type StaffProductRow,
} from '@vitrina/shared/catalog/staff-views'
import { productStock, STOCK_STATUSES } from '@vitrina/shared/catalog/stock-status'
import { tidyTags } from '@vitrina/shared/catalog/tags'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { Payload } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { categoryView, productCard } from '../browsing/product-card'
import { browseListings, pageListings, type Browsing } from '../live/browse-listings'
import { currentCatalog } from '../live/follow-catalog'
import { NEWEST_FIRST, staffOrder } from '../live/listing-order'
import type { LiveCatalog } from '../live/live-catalog'
import type { ListedCategory, Listing } from '../store/listing'
import { findCategories } from '../store/terms'

export const staffQuerySchema = pagingSchema.extend({
  q: z.string().optional(),
  category: z.string().optional(),
  collection: z.string().optional(),
  tags: z
    .string()
    .transform((list) => tidyTags([list]))
    .optional(),
  status: z.enum(STOCK_STATUSES).optional(),
  sort: z.enum(STAFF_SORTS.flatMap((sort) => [sort, `-${sort}`])).optional(),
})

type StaffQuery = z.infer<typeof staffQuerySchema>

function browsingOf(query: StaffQuery, locale: Locale): Browsing {
  const { q, category, collection, tags, status, sort } = query
  return {
    q,
    where: { category, collection, tags, status },
    sort: staffOrder(sort ?? '-id', locale),
    byRelevance: !sort,
  }
}

function toRow(listing: Listing, locale: Locale): StaffProductRow {
  const { id, category, price, priceVaries, featured, pictures } = productCard(listing, locale)
  return {
    id,
    documentId: listing.product,
    name: textIn(locale, listing.name),
    category,
    picture: pictures[0] ?? null,
    price,
    priceVaries,
    unpriced: listing.variants.some((variant) => variant.price === 0),
    ...productStock(listing.variants.map((variant) => variant.stock)),
    featured,
    visible: listing.visible,
  }
}

/** Those that have products, and the one that the list is filtered by, which may have been emptied. */
async function categoriesToOffer(
  payload: Payload,
  catalog: LiveCatalog,
  chosen?: string,
): Promise<ListedCategory[]> {
  const listed = catalog.shelves().map(({ category }) => category)
  if (!chosen || listed.some(({ slug }) => slug === chosen)) return listed
  const emptied = await findCategories(payload, [chosen])
  return [...listed, ...emptied.map((category) => ({ name: {}, shortName: {}, ...category }))]
}

export async function listStaffProducts(
  payload: Payload,
  query: StaffQuery,
  locale: Locale,
): Promise<StaffProductList> {
  const catalog = await currentCatalog(payload)
  const found = pageListings(catalog, { ...query, ...browsingOf(query, locale) })
  const categories = await categoriesToOffer(payload, catalog, query.category)
  return {
    ...found,
    items: found.items.map((listing) => toRow(listing, locale)),
    categories: categories.map((category) => categoryView(category, locale)),
  }
}

export async function listProductNumbers(
  payload: Payload,
  query: StaffQuery,
  locale: Locale,
): Promise<ProductNumbers> {
  const found = browseListings(await currentCatalog(payload), browsingOf(query, locale))
  return { ids: found.map(({ _id }) => _id) }
}

export async function countLowStock(payload: Payload): Promise<number> {
  const catalog = await currentCatalog(payload)
  return browseListings(catalog, { where: { status: 'low-stock' }, sort: NEWEST_FIRST }).length
}
