import type { Page } from '../platform/page'
import type { Tender } from './tenders'

/** A gift card is sold, and store credit is given for a return. They are spent alike. */
export type CardKind = 'gift' | 'credit'
export type CardReason = 'sold' | 'issued' | 'spent' | 'returned' | 'cancelled' | 'recoded'

/** `POST /api/shop/gift-cards/check`. */
export interface CardBalance {
  code: string
  balance: number
  currency: string
}

/** An item of `GET /api/staff/gift-cards`, newest first. It takes `q`, `page` and `limit`. */
export interface GiftCardRow extends Omit<CardBalance, 'code'> {
  id: string
  kind: CardKind
  /** The code's last four characters. */
  ending: string
  /** What it started with. */
  amount: number
  /** The number of the order that it was given for. */
  order: number | null
  note: string | null
  isCancelled: boolean
  issuedAt: string
}

export type GiftCardList = Page<GiftCardRow>

export interface CardMovement {
  at: string
  reason: CardReason
  delta: number
  order: number | null
  /** How money changed hands, where it did. */
  tender: Tender | null
  by: string | null
}

/** `GET /api/staff/gift-cards/{id}`. Its balance is the sum of its movements, oldest first. */
export interface GiftCard extends GiftCardRow, CardBalance {
  movements: CardMovement[]
  /** It is store credit that nobody has spent, so cancelling it leaves its order owed again. */
  isUndoable: boolean
}
