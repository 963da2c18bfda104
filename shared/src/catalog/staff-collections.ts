import { z } from 'zod'
import type { Localized } from '../i18n/locales'
import { invalid, optionalText, requiredText } from '../platform/field-schemas'
import type { Picture } from '../platform/picture'
import { inEachSearchText, SEARCH_TEXT_LIMITS } from '../platform/search-texts'
import { productNumbersSchema } from './bulk-change'
import { MAX_COLLECTION_TEXT, MAX_NAME_LENGTH } from './catalog-terms'
import { idSchema } from './product-schemas'
import { tagsSchema } from './tags'

const TEXT_LIMITS = {
  name: MAX_NAME_LENGTH,
  description: MAX_COLLECTION_TEXT,
  ...SEARCH_TEXT_LIMITS,
}

/** What a collection has in each language. */
export type CollectionText = keyof typeof TEXT_LIMITS

export function inEachCollectionText<Value>(
  make: (text: CollectionText) => Value,
): Record<CollectionText, Value> {
  return { name: make('name'), description: make('description'), ...inEachSearchText(make) }
}

// These routes name a product by its number, as all the staff's routes do.

export interface StaffCollectionRow {
  id: string
  slug: string
  /** Both languages as stored, with no fallback. */
  name: Localized
  /** Its own, or else its first product's. */
  picture: Picture | null
  tags: string[]
  /** How many products are in it, by hand or by a tag. */
  count: number
  /** How many of them shoppers see. Without any, /collections leaves it out. */
  visible: number
}

/** `GET /api/staff/collections`, newest first. */
export interface StaffCollectionList {
  items: StaffCollectionRow[]
}

/** Small, since a collection may have thousands. */
export interface ChosenProduct {
  id: number
  name: string
  visible: boolean
  /** The address of its first picture's smallest copy. */
  thumbnail: string | null
}

/** `GET /api/staff/collections/{id}`, and the answer to a save. */
export interface StaffCollection
  extends Pick<StaffCollectionRow, 'id' | 'slug' | 'tags'>, Record<CollectionText, Localized> {
  /** Changes with every edit. */
  version: string
  image: { id: string; picture: Picture } | null
  /** Those chosen by hand, in their order. */
  products: ChosenProduct[]
  /** The pages and menus that use it, each named in the person's language. */
  usedIn: string[]
}

/** The body of `POST /api/staff/collections` and `PATCH …/{id}`. What is left out stays as it is. */
export const collectionChangesSchema = z.object({
  /** Of the `StaffCollection` that was edited. An old one is refused as `edited_meanwhile`. */
  version: requiredText(100).optional(),
  ...inEachCollectionText((text) => {
    const schema = optionalText(TEXT_LIMITS[text])
    return z.object({ es: schema, en: schema }, invalid('invalid')).optional()
  }),
  /** Blank, it is made again from the name. */
  slug: optionalText(MAX_NAME_LENGTH),
  image: idSchema.nullish(),
  /** All that it will have, in order. */
  products: z.array(z.int(), invalid('invalid')).optional(),
  tags: tagsSchema.optional(),
})
export type CollectionChanges = z.infer<typeof collectionChangesSchema>

/** The body of `POST /api/staff/collections/{id}/products`. */
export const collectingSchema = z.object({
  action: z.enum(['add', 'remove'], invalid('choice')),
  ids: productNumbersSchema,
})
export type Collecting = z.infer<typeof collectingSchema>

export interface Collected {
  count: number
  /** How many of those taken out are still in it, because of a tag. */
  keptByTag: number
}
