import type { Page } from '../platform/page'
import type { Picture } from '../platform/picture'
import type { RichText } from '../platform/rich-text'
import type { SearchTexts } from '../platform/search-texts'
import type { Department, OptionKind } from './catalog-terms'

// Each route takes `locale`. Money is in centavos.

export interface CategoryView {
  slug: string
  name: string
  shortName: string
  department: Department
}

export interface OptionValueView {
  /** What URLs and filters use, such as `m` or `black`. Unique within its option. */
  key: string
  label: string
  swatch: string | null
}

export interface OptionView {
  /** `size`, `color`, or the key of any other option. */
  key: string
  kind: OptionKind
  name: string
  values: OptionValueView[]
}

export interface VariantChoice {
  id: string
  /** Value keys by option key. */
  options: Record<string, string>
  price: number
  inStock: boolean
}

export interface ProductCard {
  id: number
  /** The end of its address: see `productPath`. */
  slug: string
  name: string
  category: CategoryView
  /** The lowest price of its variants, after any sale. */
  price: number
  compareAtPrice: number | null
  priceVaries: boolean
  featured: boolean
  isNew: boolean
  inStock: boolean
  rating: { average: number; count: number } | null
  /** The first two. */
  pictures: Picture[]
  options: OptionView[]
  variants: VariantChoice[]
  /** In a list whose filters leave out some of its variants. */
  match?: CardMatch
}

export type Prices = Pick<ProductCard, 'price' | 'compareAtPrice' | 'priceVaries'>

/** What a card shows in place of its own: the same, of only the variants that meet the filters. */
export interface CardMatch extends Prices, Pick<ProductCard, 'inStock' | 'pictures'> {
  /** The values that those variants share, by option key, and the colour that is pictured. */
  selection: Record<string, string>
}

/**
 * `GET /api/shop/products`. It takes `q`, `category` and `collection` (slugs), `department`,
 * `featured=true`, `inStock=true`, `onSale=true`, `minPrice`, `maxPrice`, `sort`, `page`, `limit`,
 * and comma-separated `size`, `color` and `ids`.
 */
export type ProductList = Page<ProductCard>

/** `GET /api/shop/filters`, which `category`, `collection` or `department` narrows. */
export interface CatalogFilters {
  /** Those with products to show, whatever the narrowing. */
  categories: (CategoryView & { count: number })[]
  sizes: OptionValueView[]
  colors: OptionValueView[]
  priceCeiling: number
  /** Whether anything in it has a struck-through price. */
  hasSales: boolean
  /** When the category that was asked for has been merged into another: that one's slug. */
  mergedInto?: string
}

export interface VariantView extends VariantChoice {
  sku: string | null
  /** Its barcode, when that names it outside this shop too. */
  gtin: string | null
  compareAtPrice: number | null
  /** While a sale that has an end lowers its price: that sale's first and last instants. */
  saleDates?: { from: string; until: string }
  /** Capped at 99, which is also what an untracked variant gives. 0 while it has no price. */
  available: number
}

/** `GET /api/shop/products/{id}`, or `{slug}`. */
export interface ProductView
  extends Omit<ProductCard, 'pictures' | 'variants' | 'match'>, SearchTexts {
  description: RichText | null
  /** `color` is the key of the colour that the picture shows. */
  pictures: (Picture & { color: string | null })[]
  variants: VariantView[]
  pickupOnly: boolean
  /** With this many or fewer, its page says how many are left. */
  lowStock: number
  related: ProductCard[]
}
