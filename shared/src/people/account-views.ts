import type { Address } from './address-schema'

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

/** What an emailed link is for, and how many hours it lasts. */
export const LINK_HOURS = { verify: 24, reset: 1 }
export type LinkPurpose = keyof typeof LINK_HOURS
