import type { Document } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Stored } from '../../../platform/database/ids'
import type { StoredMedia } from './media'
import type { ProductDocument } from './products'
import type { Level } from './stock'
import type { StoredCategory, StoredOption, StoredOptionValue } from './terms'

/** A product with only the variants that were asked for, and all that they refer to. */
export interface CartProduct extends ProductDocument {
  related: {
    categories: Stored<StoredCategory>[]
    options: Stored<StoredOption>[]
    values: Stored<StoredOptionValue>[]
    media: Stored<StoredMedia>[]
    levels: Level[]
  }
}

function lookUp(
  name: keyof CartProduct['related'],
  from: string,
  localField: string,
  foreignField = '_id',
): Document {
  return { $lookup: { from, localField, foreignField, as: `related.${name}` } }
}

function valueIdsOf(variants: unknown): Document {
  const $concatArrays = ['$$value', { $ifNull: ['$$this.optionValues', []] }]
  return { $reduce: { input: variants, initialValue: [], in: { $concatArrays } } }
}

/** In one round trip, since round trips are most of what a quote costs. */
export function findCartProducts(
  req: PayloadRequest,
  { variantIds, visible }: { variantIds: string[]; visible: boolean },
): Promise<CartProduct[]> {
  // Literal, or an id that starts with $ would be read as a field.
  const isAsked = { $in: ['$$this.id', { $literal: variantIds }] }
  const variants = { $filter: { input: '$variants', cond: isAsked } }
  // A picture has its colour only while some variant, asked for or not, comes in it.
  const colors = { $setIntersection: [{ $ifNull: ['$images.color', []] }, valueIdsOf('$variants')] }
  const stages = [
    { $match: { 'variants.id': { $in: variantIds }, ...(visible && { visible }) } },
    { $set: { variants, valueIds: { $setUnion: [valueIdsOf(variants), colors] } } },
    lookUp('categories', 'categories', 'category'),
    lookUp('options', 'options', 'options'),
    lookUp('values', 'option-values', 'valueIds'),
    lookUp('media', 'media', 'images.image'),
    lookUp('levels', 'stock-levels', 'variants.id', 'variantId'),
    { $unset: ['description', 'valueIds'] },
  ]
  return collection(req.payload, 'products')
    .aggregate<CartProduct>(stages, sessionOf(req))
    .toArray()
}
