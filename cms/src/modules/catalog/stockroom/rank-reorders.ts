import { PACE_DAYS, type ReorderList, type ReorderRow } from '@vitrina/shared/catalog/stockroom'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { pageOfAll, pagingSchema } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { registered } from '../../../platform/registry/module'
import { browseListings } from '../live/browse-listings'
import { currentCatalog } from '../live/follow-catalog'
import { NEWEST_FIRST } from '../live/listing-order'
import { variantName, type Listing } from '../store/listing'
import { sumMovements } from '../store/stock-figures'

declare module '../../../platform/registry/module' {
  interface Module {
    /** By variant id: how many people have asked to be told when it is back. */
    waitingCounts?: ((payload: Payload) => Promise<Map<string, number>>)[]
  }
}

/** One sale on a product's first day is no pace of one a day. */
const FEWEST_DAYS = 7

export const reorderQuerySchema = pagingSchema.extend({ q: z.string().optional() })

/** Tracked variants that sell or are awaited. Of those that are out, the most awaited comes first. */
function rankReorders(
  listings: Listing[],
  moved: Map<string, number>,
  { now, locale, awaited }: { now: number; locale: Locale; awaited?: Map<string, number> },
): ReorderRow[] {
  const rows = listings.flatMap((listing) => {
    const age = Math.ceil((now - listing.listedAt.getTime()) / DAY_MS)
    const days = Math.min(PACE_DAYS, Math.max(FEWEST_DAYS, age))
    return listing.variants.flatMap((variant) => {
      const { id: variantId, sku, stock } = variant
      const sold = Math.max(0, -(moved.get(variantId) ?? 0))
      const waiting = (stock === 0 && awaited?.get(variantId)) || 0
      if (stock === null || sold + waiting === 0) return []
      return {
        ...{ variantId, productId: listing._id, sku, stock, sold, days, waiting },
        ...{
          name: textIn(locale, listing.name),
          variantName: variantName(listing, variant, locale),
        },
        daysLeft: stock && (stock * days) / sold,
      }
    })
  })
  return rows
    .sort(
      (a, b) =>
        a.daysLeft - b.daysLeft || b.waiting - a.waiting || b.sold / b.days - a.sold / a.days,
    )
    .map((row) => ({ ...row, daysLeft: Math.ceil(row.daysLeft) }))
}

export async function listReorders(
  req: PayloadRequest,
  { q, ...paging }: z.infer<typeof reorderQuerySchema>,
): Promise<ReorderList> {
  const now = Date.now()
  const [countWaiting] = registered(req.payload, 'waitingCounts')
  const [catalog, moved, awaited] = await Promise.all([
    currentCatalog(req.payload),
    sumMovements(req, [{ since: new Date(now - PACE_DAYS * DAY_MS) }], { ofOrders: true }),
    countWaiting?.(req.payload),
  ])
  const listings = browseListings(catalog, { q, where: {}, sort: NEWEST_FIRST })
  return pageOfAll(rankReorders(listings, moved, { now, awaited, locale: languageOf(req) }), paging)
}
