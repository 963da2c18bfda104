import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Id } from '../../../platform/database/ids'
import type { ProductDocument, StoredProduct } from './products'

export type SlugHolder = Pick<ProductDocument, '_id' | 'slug' | 'handle'>

const products = (payload: Payload): Collection<StoredProduct> => collection(payload, 'products')

function findHolders(req: PayloadRequest, words: (string | RegExp)[]): Promise<SlugHolder[]> {
  const $or = [{ slug: { $in: words } }, { handle: { $in: words } }]
  return products(req.payload)
    .find({ $or }, { ...sessionOf(req), projection: { slug: 1, handle: 1 } })
    .toArray()
}

/** The products with one of these as their slug or their handle. */
export function findSlugHolders(req: PayloadRequest, slugs: string[]): Promise<SlugHolder[]> {
  return findHolders(req, slugs)
}

/** The same, with a number after it. A slug has nothing that a pattern must escape. */
export function findNumberedHolders(req: PayloadRequest, slug: string): Promise<SlugHolder[]> {
  return findHolders(req, [new RegExp(`^${slug}-\\d+$`)])
}

export type SlugClues = Pick<ProductDocument, '_id' | 'slug' | 'handle' | 'name' | 'variants'>

/** Of every product, oldest first. */
export function readSlugClues(payload: Payload): Promise<SlugClues[]> {
  const projection = { slug: 1, handle: 1, name: 1, 'variants.sku': 1 }
  return products(payload).find({}, { projection }).sort({ number: 1 }).toArray()
}

/** With no version and no hook, and `updatedAt` as it was. */
export async function writeSlugs(payload: Payload, slugs: Map<Id, string>): Promise<void> {
  if (slugs.size === 0) return
  await products(payload).bulkWrite(
    [...slugs].map(([_id, slug]) => ({
      updateOne: { filter: { _id }, update: { $set: { slug } } },
    })),
  )
}
