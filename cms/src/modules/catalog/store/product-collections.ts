import type { Localized } from '@vitrina/shared/i18n/locales'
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

export interface StoredCollection extends Timestamps {
  slug: string
  formerSlugs?: string[]
  name?: Localized
  description?: Localized
  image?: Id | null
  /** Those chosen by hand, in their order. */
  products?: Id[] | null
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
