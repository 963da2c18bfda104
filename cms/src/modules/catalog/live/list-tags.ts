import { isDeepStrictEqual } from 'node:util'
import { ANY_CARD, cardTag, stockTag } from '@vitrina/shared/platform/cache-tags'
import type { Listing } from '../store/listing'
import { isSearch, type Browsing } from './browse-listings'
import type { ListingOrder } from './listing-order'
import type { Edit } from './live-catalog'
import { limitsPrice } from './variant-query'

// A list names the cards that it shows, and the traits by which it chose and ordered them. An edit
// outdates its own card, and the lists that a trait which it changed could make it join or move in.

const TRAITS = {
  place: ({ visible, category }) => [visible, category],
  featured: ({ featured, listedAt }) => [featured, listedAt],
  // A tag may bring it into a collection that is on sale.
  price: ({ variants, tags = [] }) => [
    tags,
    variants.map((one) => [one.price, one.compareAtPrice]),
  ],
  options: ({ options, variants }) => [options, variants.map((variant) => variant.options)],
  inStock: ({ variants }) => variants.map(({ inStock }) => inStock),
  rating: ({ rating }) => rating,
  tags: ({ tags = [] }) => tags,
  words: ({ name, category, tags = [], options, variants }) => [
    [name, category, tags, options],
    variants.map(({ sku, barcode }) => [sku, barcode]),
  ],
} satisfies Record<string, (listing: Listing) => unknown>

/** `restocked` is the half of `inStock` that matters to a list with no total. */
export type Trait = keyof typeof TRAITS | 'restocked'

const TRAIT_OF_ORDER: Record<ListingOrder['column'], Trait> = {
  id: 'place',
  featured: 'featured',
  price: 'price',
  stock: 'inStock',
  rating: 'rating',
  'name.es': 'words',
  'name.en': 'words',
}

/** Depends on that trait of any product in the category or, without one, in the shop. */
export function traitTag(trait: Trait, category?: string): string {
  return category ? `${trait}:${encodeURIComponent(category)}` : trait
}

/** For a shopper's list, of which `shown` is one page. */
export function tagsOfList({ where, sort, q }: Browsing, shown: number[]): string[] {
  // Even a hidden product, or one of another category, decides whether a typo is guessed at.
  const searched = isSearch(q) ? [traitTag('words')] : []
  if (where.numbers) return [...where.numbers.map(cardTag), ...searched]

  const traits: (Trait | false | undefined)[] = [
    'place',
    TRAIT_OF_ORDER[sort.column],
    Boolean(where.collection) && 'tags',
    where.featured && 'featured',
    where.inStock && 'inStock',
    (limitsPrice(where) || where.onSale) && 'price',
    (where.size ?? where.color) && 'options',
  ]
  return [
    ...shown.map(cardTag),
    ...searched,
    ...traits.flatMap((trait) => (trait ? traitTag(trait, where.category) : [])),
  ]
}

function changedTraits({ before, after }: Edit): Trait[] {
  const changed = Object.entries(TRAITS)
    .filter(([, of]) => !isDeepStrictEqual(before && of(before), after && of(after)))
    .map(([trait]) => trait as Trait)
  const isInStock = (listing?: Listing): boolean => !!listing?.variants.some((one) => one.inStock)
  return isInStock(after) && !isInStock(before) ? [...changed, 'restocked'] : changed
}

/** The public answers that a new or changed listing outdates, or a deleted one. */
export function tagsOfEdit(edit: Edit): string[] {
  const traits = changedTraits(edit)
  const onShow = [edit.before, edit.after].filter((each): each is Listing => !!each?.visible)
  if (!onShow[0]) return traits.includes('words') ? [traitTag('words')] : []

  const categories = [undefined, ...new Set(onShow.map(({ category }) => category.slug))]
  return [
    ANY_CARD,
    cardTag(onShow[0]._id),
    ...traits.flatMap((trait) => categories.map((category) => traitTag(trait, category))),
  ]
}

/** Cards show only whether a variant is sold out, so most sales outdate just the product's page. */
export function tagsOfStockChange(edit: Edit): string[] {
  if (!edit.after) return []
  const turned = changedTraits(edit).includes('inStock') ? tagsOfEdit(edit) : []
  return [stockTag(edit.after._id), ...turned]
}
