import { PACE_DAYS, type ReorderList, type ReorderRow } from '@vitrina/shared/catalog/stockroom'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { pageOfAll, pagingSchema } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { browseListings } from '../live/browse-listings'
import { currentCatalog } from '../live/follow-catalog'
import { NEWEST_FIRST } from '../live/listing-order'
import { variantName, type Listing } from '../store/listing'
import { sumMovements } from '../store/stock-figures'

/** One sale on a product's first day is no pace of one a day. */
const FEWEST_DAYS = 7

export const reorderQuerySchema = pagingSchema.extend({ q: z.string().optional() })

/** Tracked variants that have sold. Among those that are out, the fastest comes first. */
function rankReorders(
  listings: Listing[],
  moved: Map<string, number>,
  { now, locale }: { now: number; locale: Locale },
): ReorderRow[] {
  const rows = listings.flatMap((listing) => {
    const age = Math.ceil((now - listing.listedAt.getTime()) / DAY_MS)
    const days = Math.min(PACE_DAYS, Math.max(FEWEST_DAYS, age))
    return listing.variants.flatMap((variant) => {
      const { id: variantId, sku, stock } = variant
      const sold = -(moved.get(variantId) ?? 0)
      if (stock === null || sold <= 0) return []
      return {
        ...{ variantId, productId: listing._id, sku, stock, sold, days },
        ...{
          name: textIn(locale, listing.name),
          variantName: variantName(listing, variant, locale),
        },
        daysLeft: (stock * days) / sold,
      }
    })
  })
  return rows
    .sort((a, b) => a.daysLeft - b.daysLeft || b.sold / b.days - a.sold / a.days)
    .map((row) => ({ ...row, daysLeft: Math.ceil(row.daysLeft) }))
}

export async function listReorders(
  req: PayloadRequest,
  { q, ...paging }: z.infer<typeof reorderQuerySchema>,
): Promise<ReorderList> {
  const now = Date.now()
  const [catalog, moved] = await Promise.all([
    currentCatalog(req.payload),
    sumMovements(req, [{ since: new Date(now - PACE_DAYS * DAY_MS) }], { ofOrders: true }),
  ])
  const listings = browseListings(catalog, { q, where: {}, sort: NEWEST_FIRST })
  return pageOfAll(rankReorders(listings, moved, { now, locale: languageOf(req) }), paging)
}
