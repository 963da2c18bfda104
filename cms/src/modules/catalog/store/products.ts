import type { SparseVariantValues } from '@vitrina/shared/catalog/variant-fields'
import type { Localized } from '@vitrina/shared/i18n/locales'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { StoredSearchTexts } from '@vitrina/shared/platform/search-texts'
import type { Collection, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, IGNORING_CASE_AND_ACCENTS, sessionOf } from '../../../platform/database/driver'
import {
  toId,
  type AnyId,
  type Id,
  type Stored,
  type Timestamps,
} from '../../../platform/database/ids'
import { addVersions, trimVersions } from '../../../platform/database/payload-internals'

// Documents as MongoDB holds them: both languages at once, and relations as ids.

export interface StoredVariant extends SparseVariantValues {
  id: string
  optionValues?: Id[]
}

export interface StoredProduct extends Timestamps, StoredSearchTexts {
  number: number
  handle: string
  /** Absent only until it is first saved, or migrated. */
  slug?: string
  name?: Localized
  description?: Localized<RichText>
  category: Id
  tags?: string[]
  images?: { id?: string; image?: Id | null; color?: Id | null }[]
  options?: Id[]
  variants: StoredVariant[]
  visible: boolean
  featured: boolean
  /** Absent from a product that an older release saved. */
  pickupOnly?: boolean
  lowStock?: number | null
  demo?: boolean
  /** It was on sale elsewhere before an import brought it, so it never shows as new. */
  imported?: boolean
}

export type ProductDocument = Stored<StoredProduct>

/** Where a product refers to another document. */
export type ProductReference = 'category' | 'options' | 'variants.optionValues' | 'images.image'

/** Products that meet all that it gives. */
export interface ProductQuery {
  ids?: AnyId[]
  numbers?: number[]
  handles?: string[]
  slugs?: string[]
  variantIds?: string[]
  using?: [ProductReference, AnyId[]]
  visible?: boolean
  demo?: boolean
}

const products = (payload: Payload): Collection<StoredProduct> => collection(payload, 'products')

function filterOf({
  ids,
  numbers,
  handles,
  slugs,
  variantIds,
  using,
  visible,
  demo,
}: ProductQuery): Filter<StoredProduct> {
  return {
    ...(ids && { _id: { $in: ids.map(toId) } }),
    ...(numbers && { number: { $in: numbers } }),
    ...(handles && { handle: { $in: handles } }),
    ...(slugs && { slug: { $in: slugs } }),
    ...(variantIds && { 'variants.id': { $in: variantIds } }),
    ...(using && { [using[0]]: { $in: using[1].map(toId) } }),
    ...(visible && { visible }),
    ...(demo !== undefined && { demo: demo || { $ne: true } }),
  }
}

export async function createProductIndexes(payload: Payload): Promise<void> {
  await products(payload).createIndex({ 'variants.id': 1 })
}

export function findProduct(
  req: PayloadRequest,
  query: ProductQuery,
): Promise<ProductDocument | null> {
  return products(req.payload).findOne(filterOf(query), sessionOf(req))
}

export function findProducts(
  req: PayloadRequest,
  query: ProductQuery,
  { withDescriptions } = { withDescriptions: true },
): Promise<ProductDocument[]> {
  const projection = withDescriptions ? undefined : { description: 0 }
  return products(req.payload)
    .find(filterOf(query), { ...sessionOf(req), projection })
    .toArray()
}

export function findProductNumbers(req: PayloadRequest, query: ProductQuery): Promise<number[]> {
  return products(req.payload).distinct('number', filterOf(query), sessionOf(req))
}

export function findProductIds(req: PayloadRequest, query: ProductQuery): Promise<Id[]> {
  return products(req.payload).distinct('_id', filterOf(query), sessionOf(req))
}

export function countProducts(req: PayloadRequest, query: ProductQuery): Promise<number> {
  return products(req.payload).countDocuments(filterOf(query), sessionOf(req))
}

/** A SKU or a barcode, whatever its case and accents. */
export function findProductsWithCode(payload: Payload, code: string): Promise<ProductDocument[]> {
  const $or = [{ 'variants.sku': code }, { 'variants.barcode': code }]
  return products(payload).find({ $or }, IGNORING_CASE_AND_ACCENTS).toArray()
}

export type ProductName = Pick<ProductDocument, '_id' | 'name' | 'handle' | 'demo'>

export function findProductNames(payload: Payload): Promise<ProductName[]> {
  return products(payload)
    .find<ProductName>({}, { projection: { name: 1, handle: 1, demo: 1 } })
    .toArray()
}

/** By category id. A category without products is absent. */
export async function countByCategory(
  req: PayloadRequest,
): Promise<Map<string, { products: number; visible: number }>> {
  const visible = { $sum: { $cond: ['$visible', 1, 0] } }
  const groups = await products(req.payload)
    .aggregate<{ _id: Id; products: number; visible: number }>(
      [{ $group: { _id: '$category', products: { $sum: 1 }, visible } }],
      sessionOf(req),
    )
    .toArray()
  return new Map(groups.map(({ _id, ...counts }) => [String(_id), counts]))
}

export type PageTexts = Pick<StoredProduct, 'name' | 'description' | keyof StoredSearchTexts>

/** What only a product's own page shows. */
export function findPageTexts(payload: Payload, query: ProductQuery): Promise<PageTexts | null> {
  const projection = { name: 1, description: 1, searchTitle: 1, searchDescription: 1 }
  return products(payload).findOne(filterOf(query), { projection })
}

/** By product number. */
export async function readDescriptions(
  payload: Payload,
  numbers: number[],
): Promise<Map<number, StoredProduct['description']>> {
  const found = products(payload).find(
    { number: { $in: numbers } },
    { projection: { number: 1, description: 1 } },
  )
  return new Map((await found.toArray()).map(({ number, description }) => [number, description]))
}

/** As Payload would store them, each with its version, in a few bulk writes. No hook runs. */
export async function writeProducts(
  req: PayloadRequest,
  { created, changed, at }: { created: ProductDocument[]; changed: ProductDocument[]; at: Date },
): Promise<void> {
  if (changed.length > 0) {
    await products(req.payload).bulkWrite(
      changed.map((product) => ({
        replaceOne: { filter: { _id: product._id }, replacement: product },
      })),
      sessionOf(req),
    )
    await trimVersions(
      req,
      'products',
      changed.map(({ _id }) => _id),
    )
  }
  if (created.length > 0) await products(req.payload).insertMany(created, sessionOf(req))
  const written = [...changed, ...created]
  if (written.length > 0) await addVersions(req, 'products', written, at)
}
