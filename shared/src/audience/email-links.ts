import type { BasketLine } from '../people/basket'

/** The emails that a shopper asks for, and can stop. */
export const TOPICS = ['newsletter', 'stock', 'reminders'] as const
export type Topic = (typeof TOPICS)[number]

/** What a link in one of them does. */
export const LINK_ACTIONS = [
  'confirm',
  'cart',
  ...TOPICS.map((topic) => `stop-${topic}` as const),
] as const
export type LinkAction = (typeof LINK_ACTIONS)[number]

/** Its page. A POST to the same path under `/api/shop` does it. */
export const linkPath = (action: LinkAction, token: string): string => `/emails/${action}/${token}`

/** The answer to `cart`, with today's prices. It says nothing of whose it is. */
export interface RestoredCart {
  lines: BasketLine[]
  discountCode: string | null
}
