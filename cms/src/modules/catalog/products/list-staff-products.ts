import type { ProductNumbers } from '@vitrina/shared/catalog/bulk-change'
import {
  STAFF_SORTS,
  type StaffProductList,
  type StaffProductRow,
} from '@vitrina/shared/catalog/staff-views'
import { STOCK_STATUSES } from '@vitrina/shared/catalog/stock-status'
import { tidyTags } from '@vitrina/shared/catalog/tags'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { readLowStock } from '../../settings/read-settings'
import { categoryView, productCard } from '../browsing/product-card'
import { browseListings, pageListings, type Browsing } from '../live/browse-listings'
import { currentCatalog } from '../live/follow-catalog'
import { NEWEST_FIRST, staffOrder } from '../live/listing-order'
import type { LiveCatalog } from '../live/live-catalog'
import { stockOfListing, variantName, type ListedCategory, type Listing } from '../store/listing'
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

function browsingOf(query: StaffQuery, locale: Locale, lowStock: number): Browsing {
  const { q, category, collection, tags, status, sort } = query
  return {
    q,
    where: { category, collection, tags, stock: status && { status, lowStock } },
    sort: staffOrder(sort ?? '-id', locale),
    byRelevance: !sort,
  }
}

function toRow(listing: Listing, locale: Locale, lowStock: number): StaffProductRow {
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
    ...stockOfListing(listing, lowStock),
    soldOut: listing.variants.flatMap(
      (variant) => (variant.stock === 0 && variantName(listing, variant, locale)) || [],
    ),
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
  req: PayloadRequest,
  query: StaffQuery,
  locale: Locale,
): Promise<StaffProductList> {
  const { payload } = req
  const [catalog, lowStock] = await Promise.all([currentCatalog(payload), readLowStock(req)])
  const found = pageListings(catalog, { ...query, ...browsingOf(query, locale, lowStock) })
  const categories = await categoriesToOffer(payload, catalog, query.category)
  return {
    ...found,
    items: found.items.map((listing) => toRow(listing, locale, lowStock)),
    categories: categories.map((category) => categoryView(category, locale)),
  }
}

export async function listProductNumbers(
  req: PayloadRequest,
  query: StaffQuery,
  locale: Locale,
): Promise<ProductNumbers> {
  const browsing = browsingOf(query, locale, await readLowStock(req))
  const found = browseListings(await currentCatalog(req.payload), browsing)
  return { ids: found.map(({ _id }) => _id) }
}

export async function countLowStock(req: PayloadRequest): Promise<number> {
  const stock = { status: 'low-stock', lowStock: await readLowStock(req) } as const
  return browseListings(await currentCatalog(req.payload), { where: { stock }, sort: NEWEST_FIRST })
    .length
}
