import { byShopOrder } from '../store/category-order'
import type { ListedCategory, Listing } from '../store/listing'

export interface Shelf {
  category: ListedCategory
  /** How many of its products shoppers see. */
  shown: number
}

/** The categories of these products, in the shop's order. */
export function shelvesOf(listings: Iterable<Listing>): Shelf[] {
  const shelves = new Map<string, Shelf>()
  for (const { category, visible } of listings) {
    const shelf = shelves.get(category.slug) ?? { category, shown: 0 }
    if (visible) shelf.shown++
    shelves.set(category.slug, shelf)
  }
  return [...shelves.values()].sort((a, b) => byShopOrder(a.category, b.category))
}
