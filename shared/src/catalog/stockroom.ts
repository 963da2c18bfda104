import type { Page } from '../platform/page'

/** How many variants one delivery, count or run of labels may have. */
export const MAX_STOCKROOM_LINES = 500

/** "To reorder" goes by the sales of this many days. */
export const PACE_DAYS = 30

/** `POST /api/staff/stockroom/receipts` and `…/counts`. Null is untracked. */
export interface StockChanges {
  items: { variantId: string; before: number | null; stock: number | null }[]
}

/** `POST /api/staff/stockroom/labels`, in the order asked for. */
export interface Labels {
  items: { variantId: string; name: string; variantName: string; price: number; barcode: string }[]
}

export interface ReorderRow {
  variantId: string
  productId: number
  name: string
  variantName: string
  sku: string | null
  stock: number
  /** In the last `days`, less what came back. Those are fewer for a new product. */
  sold: number
  days: number
  daysLeft: number
  /** How many people have asked to be told when it is back. */
  waiting: number
}

/** `GET /api/staff/stockroom/reorder`, the soonest to run out first. It takes `q`, `page` and `limit`. */
export type ReorderList = Page<ReorderRow>
