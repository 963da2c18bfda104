import {
  STAFF_SORTS,
  type StaffProductList,
  type StaffProductRow,
} from '@vitrina/shared/catalog/staff-views'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { productStock, STOCK_STATUSES } from '@vitrina/shared/stock/stock-status'
import type { Payload } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../lib/paging'
import { findListings } from '../listings/find-listings'
import type { Listing } from '../listings/listing'
import { STATUS_FILTERS } from '../listings/status-filters'
import { categoriesInUse } from './list-filters'
import { productCard } from './product-card'

export const staffQuerySchema = pagingSchema.extend({
  q: z.string().optional(),
  category: z.string().optional(),
  status: z.enum(STOCK_STATUSES).optional(),
  sort: z.enum(STAFF_SORTS.flatMap((sort) => [sort, `-${sort}`])).optional(),
})

function staffOrder(sort: string, locale: Locale): Record<string, 1 | -1> {
  const direction = sort.startsWith('-') ? -1 : 1
  const column = sort.replace('-', '')
  const path = { id: '_id', name: `sortName.${locale}` }[column] ?? column
  return { [path]: direction, _id: direction }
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

export async function listStaffProducts(
  payload: Payload,
  query: z.infer<typeof staffQuerySchema>,
  locale: Locale,
): Promise<StaffProductList> {
  const [found, categories] = await Promise.all([
    findListings(payload, {
      ...query,
      filter: {
        ...(query.category && { 'category.slug': query.category }),
        ...(query.status && STATUS_FILTERS[query.status]),
      },
      sort: staffOrder(query.sort ?? '-id', locale),
      byRelevance: !query.sort,
    }),
    categoriesInUse(payload, {}, locale),
  ])
  return { ...found, items: found.items.map((listing) => toRow(listing, locale)), categories }
}
