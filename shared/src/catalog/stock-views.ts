import type { Page } from '../platform/page'
import type { MovementReason } from './stock-schemas'
import type { Stock } from './stock-status'

export interface MovementView {
  id: string
  at: string
  variantId: string
  delta: number
  quantityAfter: number
  reason: MovementReason
  note: string | null
  /** The name or email of someone on the team. Null for a shopper, or the shop itself. */
  person: string | null
  /** The order's number. */
  order: number | null
}

/** `GET /api/staff/products/{id}/stock`. It takes `page` and `limit` for the history. */
export interface StockView {
  /** A product without options has one, with an empty name. */
  variants: { id: string; name: string; stock: Stock }[]
  /** The latest first. */
  history: Page<MovementView>
}
