import { salePrice } from '@vitrina/shared/catalog/sale-price'
import type { PayloadRequest } from 'payload'
import { registered } from '../../../platform/registry/module'
import type { ListedVariant, Listing } from '../store/listing'
import { comparing, type ListingOrder } from './listing-order'

/** The products that a discount names, of whatever kind it is. */
export interface Scope {
  /** By the id of their documents. */
  products: ReadonlySet<string>
  /** Whether it has a product besides those. Absent if it has none. */
  takesIn?: (listing: Listing) => boolean
  exceptVariants: ReadonlySet<string>
}

export function inScope(scope: Scope, listing: Listing, variantId: string): boolean {
  const isNamed = scope.products.has(listing.product) || Boolean(scope.takesIn?.(listing))
  return isNamed && !scope.exceptVariants.has(variantId)
}

export interface Sale {
  id: string
  percent: number
  /** Only where it has an end. */
  dates?: { from: string; until: string }
  scope: Scope
}

/** Listings as shoppers see them while these sales run. Nothing that is stored changes. */
export class SalePrices {
  /** Differs whenever other sales run. */
  readonly key: string
  // An import may bring thousands of sales, each of a few products.
  private readonly byProduct = new Map<string, Sale[]>()
  private readonly wide: Sale[]
  // By number, which a scan looks up much faster than a WeakMap. Any change replaces `variants`.
  private readonly lowered: ({ from: ListedVariant[]; listing: Listing } | undefined)[] = []
  // By the catalogue's lists, which it replaces whenever a listing changes.
  private readonly sorted = new WeakMap<readonly Listing[], readonly Listing[]>()

  constructor(private readonly sales: Sale[]) {
    this.key = sales.map(({ id }) => id).join()
    this.wide = sales.filter(({ scope }) => scope.takesIn)
    for (const sale of sales)
      for (const product of sale.scope.products)
        this.byProduct.set(product, [...(this.byProduct.get(product) ?? []), sale])
  }

  /** A variant gets its best sale. One that was reduced by hand keeps its first price, struck through. */
  of<Each extends Listing>(listing: Each): Each {
    if (this.sales.length === 0) return listing
    let known = this.lowered[listing._id]
    if (known?.from !== listing.variants) {
      known = { from: listing.variants, listing: this.lower(listing) }
      this.lowered[listing._id] = known
    }
    return known.listing as Each
  }

  /** The catalogue's own list in that order, sorted again if sales have moved its products. */
  inOrder(listings: readonly Listing[], order: ListingOrder): readonly Listing[] {
    if (this.sales.length === 0 || order.column !== 'price') return listings
    const compare = comparing(order)
    const sorted =
      this.sorted.get(listings) ??
      listings
        .map((listing) => [listing, this.of(listing)] as const)
        .sort(([, a], [, b]) => compare(a, b))
        .map(([listing]) => listing)
    this.sorted.set(listings, sorted)
    return sorted
  }

  private lower(listing: Listing): Listing {
    const sales = [
      ...(this.byProduct.get(listing.product) ?? []),
      ...this.wide.filter(({ scope }) => scope.takesIn?.(listing)),
    ].sort((a, b) => b.percent - a.percent || a.id.localeCompare(b.id))
    if (sales.length === 0) return listing
    const variants = listing.variants.map((variant) => {
      const sale = sales.find(({ scope }) => !scope.exceptVariants.has(variant.id))
      const price = salePrice(variant.price, sale?.percent ?? 0)
      if (!sale || price === variant.price) return variant
      return Object.assign({}, variant, {
        price,
        compareAtPrice: variant.compareAtPrice ?? variant.price,
        sale: { id: sale.id, dates: sale.dates, listPrice: variant.price },
      })
    })
    const prices = variants.map(({ price }) => price).filter((price) => price > 0)
    const highestPrice = Math.max(0, ...prices)
    return Object.assign({}, listing, {
      variants,
      highestPrice,
      price: Math.min(highestPrice, ...prices),
    })
  }
}

/** For staff's lists, which show what is stored. */
export const STORED_PRICES = new SalePrices([])

declare module '../../../platform/registry/module' {
  interface Module {
    /** Only one module gives it. A public answer that asks is kept until a sale starts or ends. */
    salePrices?: ((req: PayloadRequest) => Promise<SalePrices>)[]
  }
}

export async function salePrices(req: PayloadRequest): Promise<SalePrices> {
  const [read] = registered(req.payload, 'salePrices')
  return read?.(req) ?? STORED_PRICES
}
