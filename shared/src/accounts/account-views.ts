import type { Address } from '../addresses/address-schema'
import type { Picture } from '../media/picture'
import type { OrderState } from '../orders/order-states'

export const MAX_ADDRESSES = 10

export interface SavedAddress extends Address {
  id: string
}

export interface Account {
  id: string
  email: string
  name: string
  phone: string | null
  /** Whether this person has opened a link sent to `email`. Until then no order is theirs. */
  isVerified: boolean
  isStaff: boolean
  /** The default comes first. */
  addresses: SavedAddress[]
}

/** `GET /api/shop/account`, and the answer to each change of profile or address. */
export interface AccountAnswer {
  account: Account | null
}

export interface AccountOrder extends OrderState {
  number: number
  token: string
  placedAt: string
  total: number
  currency: string
  lines: { name: string; quantity: number; picture: Picture | null }[]
}

/** `GET /api/shop/account/orders`, newest first. */
export interface AccountOrderList {
  total: number
  page: number
  pages: number
  items: AccountOrder[]
}

/** What an emailed link is for, and how many hours it lasts. */
export const LINK_HOURS = { verify: 24, reset: 1 }
export type LinkPurpose = keyof typeof LINK_HOURS
