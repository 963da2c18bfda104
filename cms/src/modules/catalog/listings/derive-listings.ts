import { priceBeforeSale, UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { inEachLocale, textIn } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { byId } from '../../../platform/database/ids'
import { loadImages } from '../media/pictures'
import {
  withStock,
  type ListedCategory,
  type ListedOption,
  type Listing,
  type StoredListedVariant,
  type StoredListing,
} from '../store/listing'
import type { Image } from '../store/media'
import {
  findProducts,
  type ProductDocument,
  type ProductQuery,
  type StoredProduct,
  type StoredVariant,
} from '../store/products'
import { readStock } from '../store/stock'
import {
  findTerms,
  type StoredCategory,
  type StoredOption,
  type StoredOptionValue,
} from '../store/terms'

/** What a batch of products refers to, each by id. */
export interface Sources {
  categories: Map<string, StoredCategory>
  options: Map<string, StoredOption>
  values: Map<string, StoredOptionValue>
  images: Map<string, Image>
}

async function loadSources(req: PayloadRequest, products: StoredProduct[]): Promise<Sources> {
  const variants = products.flatMap((product) => product.variants)
  const categoryIds = products.map((product) => product.category)
  const optionIds = products.flatMap((product) => product.options ?? [])
  const valueIds = variants.flatMap((variant) => variant.optionValues ?? [])
  return {
    categories: byId(await findTerms(req, 'categories', categoryIds)),
    options: byId(await findTerms(req, 'options', optionIds)),
    values: byId(await findTerms(req, 'option-values', valueIds)),
    images: await loadImages(
      req,
      products.flatMap(({ images = [] }) => images.map((row) => row.image)),
    ),
  }
}

const NO_CATEGORY: StoredCategory = {
  slug: UNCATEGORIZED,
  department: 'other',
  sortOrder: Infinity,
}

export function listedCategory({
  slug,
  name = {},
  shortName = {},
  department,
  sortOrder,
}: StoredCategory): ListedCategory {
  return { slug, name, shortName, department, sortOrder }
}

function valuesOf(variant: StoredVariant, sources: Sources): StoredOptionValue[] {
  return (variant.optionValues ?? []).flatMap((id) => sources.values.get(String(id)) ?? [])
}

function listedOptions(product: StoredProduct, sources: Sources): ListedOption[] {
  const used = [...new Set(product.variants.flatMap((variant) => valuesOf(variant, sources)))]
  return (product.options ?? []).flatMap((id) => {
    const option = sources.options.get(String(id))
    const values = used
      .filter((value) => value.option.equals(id))
      .toSorted((a, b) => a.sortOrder - b.sortOrder)
      .map(({ key, label = {}, swatch, sortOrder }) => ({
        key,
        label,
        swatch: swatch || null,
        sortOrder,
      }))
    return option ? { key: option.key, name: option.name ?? {}, values } : []
  })
}

function listedVariant(variant: StoredVariant, sources: Sources): StoredListedVariant {
  const { id, price } = variant
  const chosen = valuesOf(variant, sources).map((value) => [
    sources.options.get(String(value.option))?.key,
    value.key,
  ])
  return {
    id,
    sku: variant.sku || null,
    barcode: variant.barcode || null,
    price,
    compareAtPrice: priceBeforeSale(variant),
    weight: variant.weight ?? null,
    options: Object.fromEntries(chosen),
  }
}

export function toListing(product: ProductDocument, sources: Sources): StoredListing {
  const variants = product.variants.map((variant) => listedVariant(variant, sources))
  const prices = variants.map((variant) => variant.price).filter((price) => price > 0)
  return {
    _id: product.number,
    product: String(product._id),
    slug: product.slug ?? String(product.number),
    handle: product.handle,
    visible: Boolean(product.visible),
    featured: Boolean(product.featured),
    pickupOnly: Boolean(product.pickupOnly),
    ...(typeof product.lowStock === 'number' && { lowStock: product.lowStock }),
    listedAt: product.createdAt,
    imported: Boolean(product.imported),
    tags: product.tags ?? [],
    name: product.name ?? {},
    sortName: inEachLocale((locale) => fold(textIn(locale, product.name))),
    category: listedCategory(sources.categories.get(String(product.category)) ?? NO_CATEGORY),
    price: prices.length > 0 ? Math.min(...prices) : 0,
    rating: null,
    images: (product.images ?? []).flatMap((row) => {
      const image = sources.images.get(String(row.image))
      return image ? { ...image, color: sources.values.get(String(row.color))?.key ?? null } : []
    }),
    options: listedOptions(product, sources),
    variants,
  }
}

/**
 * Listings worked out afresh from the products that match, and from what they refer to. Orders need
 * no ratings, so those are left for `refreshListings` to add.
 */
export async function deriveStoredListings(
  req: PayloadRequest,
  query: ProductQuery,
): Promise<StoredListing[]> {
  const products = await findProducts(req, query, { withDescriptions: false })
  if (products.length === 0) return []
  const sources = await loadSources(req, products)
  return products.map((product) => toListing(product, sources))
}

export async function deriveListings(req: PayloadRequest, query: ProductQuery): Promise<Listing[]> {
  const listings = await deriveStoredListings(req, query)
  const variantIds = listings.flatMap(({ variants }) => variants.map(({ id }) => id))
  const levels = await readStock(req, variantIds)
  return listings.map((listing) => withStock(listing, levels))
}
