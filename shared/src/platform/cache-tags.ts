// The CMS tags each public answer with what it shows, and names the same tags as things change.

/** On a read, the tags of the answer. On a write, the tags that it outdated. */
export const TAGS_HEADER = 'cache-tags'
/** On a read, the query's parameters that it depends on. Without it, it may depend on any. */
export const QUERY_HEADER = 'cache-query'

/** A line of tags for each change, and an empty one when there is none. */
export const CHANGES_PATH = '/internal/changes'
/** The longest that the CMS waits for a change before it says that there is none. */
export const CHANGES_PULSE_MS = 400
/** With no word from the database for this long, anything might have changed. */
export const SILENCE_MS = 4 * CHANGES_PULSE_MS

/** Every answer has this tag. Only products change often enough to deserve narrower ones. */
export const EVERYTHING = 'all'
/** May show any product's card. */
export const ANY_CARD = 'cards'
/** May show any product's reviews. */
export const ANY_REVIEW = 'reviews'
/** Shows which categories have something on show. */
export const CATEGORIES_ON_SHOW = 'categories'

/** Shows this product's name, pictures and prices, and which of its variants are sold out. */
export const cardTag = (product: number): string => `card:${product}`
/** Shows how many of this product are left. */
export const stockTag = (product: number): string => `stock:${product}`
/** Shows this product's description or its reviews. */
export const textTag = (product: number): string => `text:${product}`

const UNTIL = 'until:'
/** Shows something that starts or ends at this moment, in milliseconds since 1970. */
export const untilTag = (moment: number): string => `${UNTIL}${moment}`

/** The first moment at which the clock alone outdates an answer with these tags. */
export function expiryOf(tags: string[]): number {
  const moments = tags.filter((tag) => tag.startsWith(UNTIL)).map((tag) => tag.slice(UNTIL.length))
  return Math.min(...moments.map(Number))
}

/** After `POST CHANGES_PATH?mark=ID`, the feed names this once it has told every earlier change. */
export const markTag = (id: string): string => `mark:${id}`

export const writeTags = (tags: Iterable<string>): string => [...new Set(tags)].join(' ')
export const readTags = (text: string): string[] => text.split(' ').filter(Boolean)
