import type { Stock } from '@vitrina/shared/catalog/stock-status'
import { SearchIndex } from '../search/search-index'
import { withStock, type Listing, type StoredListing } from '../store/listing'
import type { CollectionDocument } from '../store/product-collections'
import { collectionTest } from './collection-test'
import { comparing, FEATURED_FIRST, type ListingOrder } from './listing-order'
import { shelvesOf, type Shelf } from './shelves'

/** One product, as it was and as it is. */
export interface Edit {
  before?: Listing
  after?: Listing
}

/** Every listing with its stock, and every collection, in memory. An order never reads it. */
export class LiveCatalog {
  private readonly index = new SearchIndex()
  private readonly listings = new Map<number, Listing>()
  /** By the id of a product's document, and of each of its variants. */
  private readonly numbers = new Map<string, number>()
  private readonly stock = new Map<string, Stock>()
  private readonly categories = new Map<string, Set<Listing>>()
  private readonly collectionsById = new Map<string, CollectionDocument>()
  // These are made when first asked for, and good until a listing is written.
  private readonly members = new Map<string, Set<Listing>>()
  private readonly sorted = new Map<string, Listing[]>()
  private counted?: Shelf[]

  get(number: number): Listing | undefined {
    return this.listings.get(number)
  }

  numberOf(productId: string): number | undefined {
    return this.numbers.get(productId)
  }

  /** By the id of its product's document, or of one of its variants. */
  withId(id: string): Listing | undefined {
    return this.listings.get(this.numbers.get(id) ?? NaN)
  }

  /** Product numbers, best first. */
  search(text: string): number[] {
    return this.index.search(text)
  }

  /** The categories that hold a product, in the shop's order. */
  shelves(): readonly Shelf[] {
    return (this.counted ??= shelvesOf(this.listings.values()))
  }

  showsCategory(slug: string): boolean {
    for (const { visible } of this.categories.get(slug) ?? []) if (visible) return true
    return false
  }

  /** All of them, or one category's. */
  inOrder(order: ListingOrder, category?: string): readonly Listing[] {
    const among = category ? this.categories.get(category) : this.listings
    if (!among) return []
    const key = `${order.column} ${order.direction} ${category ?? ''}`
    const sorted = this.sorted.get(key) ?? [...among.values()].sort(comparing(order))
    // A sale changes that order without writing a listing.
    if (order.column !== 'stock') this.sorted.set(key, sorted)
    return sorted
  }

  /** Newest first. */
  allCollections(): CollectionDocument[] {
    return [...this.collectionsById.values()].sort((a, b) => +b.createdAt - +a.createdAt)
  }

  /**
   * A collection's products in its own order: those chosen by hand, then those that its tags bring.
   * A slug is a collection's, or else a category's, or else one that a collection had.
   */
  inCollection(slug: string): ReadonlySet<Listing> {
    const known = this.members.get(slug)
    if (known) return known
    const collection = this.collectionAt(slug)
    if (!collection) return new Set(this.inOrder(FEATURED_FIRST, slug))

    const chosen = collection.products?.flatMap((id) => this.withId(String(id)) ?? []) ?? []
    const all = this.inOrder(FEATURED_FIRST).filter(collectionTest(collection))
    const members = new Set([...chosen, ...all])
    this.members.set(slug, members)
    return members
  }

  private collectionAt(slug: string): CollectionDocument | undefined {
    const all = this.allCollections()
    const current = all.find((each) => each.slug === slug)
    if (current || this.categories.has(slug)) return current
    return all.find(({ formerSlugs }) => formerSlugs?.includes(slug))
  }

  /** Without a document, it was deleted. */
  setCollection(id: string, collection?: CollectionDocument | null): void {
    this.members.clear()
    if (collection) this.collectionsById.set(id, collection)
    else this.collectionsById.delete(id)
  }

  put(stored: StoredListing): Edit {
    const { before } = this.remove(stored._id)
    const after = withStock(stored, this.stock)
    const { _id: number, category } = after
    this.listings.set(number, after)
    for (const id of idsOf(after)) this.numbers.set(id, number)
    this.categories.set(category.slug, (this.categories.get(category.slug) ?? new Set()).add(after))
    this.index.put(after)
    return { before, after }
  }

  remove(number: number): Edit {
    this.sorted.clear()
    this.members.clear()
    this.counted = undefined
    const before = this.listings.get(number)
    if (!before) return {}
    this.listings.delete(number)
    for (const id of idsOf(before)) if (this.numbers.get(id) === number) this.numbers.delete(id)
    const siblings = this.categories.get(before.category.slug)
    siblings?.delete(before)
    if (siblings?.size === 0) this.categories.delete(before.category.slug)
    this.index.remove(number)
    return { before }
  }

  setStock(variantId: string, stock: Stock): Edit {
    this.stock.set(variantId, stock)
    const after = this.withId(variantId)
    if (!after) return {}
    const before = { ...after }
    // In place, so that every sorted list has it.
    return { before, after: Object.assign(after, withStock(after, this.stock)) }
  }
}

function idsOf({ product, variants }: Listing): string[] {
  return [product, ...variants.map(({ id }) => id)]
}
