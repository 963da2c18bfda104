import type { Localized } from '@vitrina/shared/i18n/locales'
import type { StoredSearchTexts } from '@vitrina/shared/platform/search-texts'
import type { Collection, Filter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import {
  isId,
  toId,
  type AnyId,
  type Id,
  type Stored,
  type Timestamps,
} from '../../../platform/database/ids'

export interface StoredCollection extends Timestamps, StoredSearchTexts {
  slug: string
  formerSlugs?: string[]
  name?: Localized
  description?: Localized
  image?: Id | null
  /** Those chosen by hand, in their order. */
  products?: Id[]
  tags?: string[]
  demo?: boolean
}

export type CollectionDocument = Stored<StoredCollection>

/** Collections that meet all that it gives. */
interface CollectionQuery {
  ids?: AnyId[]
  slug?: string
  formerSlug?: string
  demo?: true
}

const collections = (payload: Payload): Collection<StoredCollection> =>
  collection(payload, 'product-collections')

function filterOf({ ids, slug, formerSlug, demo }: CollectionQuery): Filter<StoredCollection> {
  return {
    ...(ids && { _id: { $in: ids.filter(isId).map(toId) } }),
    ...(slug !== undefined && { slug }),
    ...(formerSlug !== undefined && { formerSlugs: formerSlug }),
    ...(demo && { demo }),
  }
}

export function findCollections(
  req: PayloadRequest,
  query: CollectionQuery = {},
): Promise<CollectionDocument[]> {
  return collections(req.payload).find(filterOf(query), sessionOf(req)).toArray()
}

export function findCollection(
  req: PayloadRequest,
  query: CollectionQuery,
): Promise<CollectionDocument | null> {
  return collections(req.payload).findOne(filterOf(query), sessionOf(req))
}

export function everyCollection(payload: Payload): AsyncIterable<CollectionDocument> {
  return collections(payload).find()
}

export function findCollectionSlugs(req: PayloadRequest): Promise<string[]> {
  return collections(req.payload).distinct('slug', {}, sessionOf(req))
}

/** So that it leads only to the collection that has it now, or had it last. */
export async function dropFormerSlug(req: PayloadRequest, slug: string): Promise<void> {
  await collections(req.payload).updateMany(
    { formerSlugs: slug },
    { $pull: { formerSlugs: slug } },
    sessionOf(req),
  )
}

export async function dropFromCollections(req: PayloadRequest, product: string): Promise<void> {
  await collections(req.payload).updateMany(
    { products: toId(product) },
    { $pull: { products: toId(product) }, $set: { updatedAt: new Date() } },
    sessionOf(req),
  )
}

/** The ids of the products with these numbers, in the same order, each once. */
export async function findIdsOfProducts(req: PayloadRequest, numbers: number[]): Promise<Id[]> {
  const found = await collection<{ number: number }>(req.payload, 'products')
    .find({ number: { $in: numbers } }, { ...sessionOf(req), projection: { number: 1 } })
    .toArray()
  const ids = new Map(found.map(({ _id, number }) => [number, _id]))
  return [...new Set(numbers)].flatMap((number) => ids.get(number) ?? [])
}

/** One that it has already keeps its place. */
export async function addToCollection(req: PayloadRequest, _id: Id, ids: Id[]): Promise<void> {
  const update = { $addToSet: { products: { $each: ids } }, $set: { updatedAt: new Date() } }
  await collections(req.payload).updateOne({ _id }, update, sessionOf(req))
}

export async function removeFromCollection(req: PayloadRequest, _id: Id, ids: Id[]): Promise<void> {
  const update = { $pullAll: { products: ids }, $set: { updatedAt: new Date() } }
  await collections(req.payload).updateOne({ _id }, update, sessionOf(req))
}
