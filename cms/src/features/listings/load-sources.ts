import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Stock } from '@vitrina/shared/stock/stock-status'
import type { ObjectId, WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import {
  stored,
  type StoredCategory,
  type StoredOptionValue,
  type StoredProduct,
} from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { loadImages, type Image } from '../media/pictures'
import { readStock } from '../stock/read-stock'

/** What a batch of products refers to, each by id. */
export interface Sources {
  categories: Map<string, StoredCategory>
  options: Map<string, { key: string; name?: Localized }>
  values: Map<string, StoredOptionValue>
  images: Map<string, Image>
  stock: Map<string, Stock>
}

function byId<Doc extends { _id: ObjectId }>(docs: Doc[]): Map<string, Doc> {
  return new Map(docs.map((doc) => [String(doc._id), doc]))
}

export async function loadSources(
  req: PayloadRequest,
  products: WithId<StoredProduct>[],
): Promise<Sources> {
  const { payload } = req
  const session = sessionOf(req)
  const variants = products.flatMap((product) => product.variants)
  const withIds = (ids: ObjectId[]): { _id: { $in: ObjectId[] } } => ({ _id: { $in: ids } })

  const categoryIds = withIds(products.map((product) => product.category))
  const optionIds = withIds(products.flatMap((product) => product.options ?? []))
  const valueIds = withIds(variants.flatMap((variant) => variant.optionValues ?? []))
  return {
    categories: byId(await stored(payload, 'categories').find(categoryIds, session).toArray()),
    options: byId(await stored(payload, 'options').find(optionIds, session).toArray()),
    values: byId(await stored(payload, 'option-values').find(valueIds, session).toArray()),
    images: await loadImages(
      req,
      products.flatMap(({ images = [] }) => images.map((row) => row.image)),
    ),
    stock: await readStock(
      req,
      variants.map((variant) => variant.id),
    ),
  }
}
