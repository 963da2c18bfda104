import type { ClientSession, Db, Document } from 'mongodb'
import { isSnapshotTooOld } from '../../../platform/database/database-errors'
import { byId, type Id, type Stored } from '../../../platform/database/ids'
import type { StoredMedia } from './media'
import type { StoredProduct } from './products'
import type { StoredStockLevel } from './stock'
import type { StoredCategory, StoredOption, StoredOptionValue } from './terms'

/** Small enough that shoppers are answered between one batch and the next. */
const BATCH_SIZE = 250

/** What products point to, by id. */
export interface Related {
  categories: Map<string, StoredCategory>
  options: Map<string, StoredOption>
  values: Map<string, StoredOptionValue>
  media: Map<string, Pick<StoredMedia, 'filename'>>
  /** An untracked variant may be left out. */
  stock: Map<string, number | null>
}

async function readRelated(
  db: Db,
  session: ClientSession,
  products: StoredProduct[],
): Promise<Related> {
  function all<Fields>(
    name: string,
    filter: Document,
    projection?: Document,
  ): Promise<Stored<Fields>[]> {
    return db.collection(name).find<Stored<Fields>>(filter, { session, projection }).toArray()
  }
  const among = (ids: (Id | null | undefined)[]): Document => ({
    _id: { $in: ids.filter(Boolean) },
  })
  const variants = products.flatMap((product) => product.variants)
  const images = products.flatMap((product) => product.images ?? [])
  const values = [
    ...variants.flatMap(({ optionValues }) => optionValues),
    ...images.map(({ color }) => color),
  ]
  const levels = await all<StoredStockLevel>(
    'stock-levels',
    { variantId: { $in: variants.map(({ id }) => id) }, tracked: true },
    { variantId: 1, quantity: 1 },
  )
  return {
    stock: new Map(levels.map(({ variantId, quantity }) => [variantId, quantity])),
    categories: byId(
      await all<StoredCategory>('categories', among(products.map(({ category }) => category))),
    ),
    options: byId(
      await all<StoredOption>('options', among(products.flatMap(({ options }) => options))),
    ),
    values: byId(await all<StoredOptionValue>('option-values', among(values))),
    media: byId(
      await all<StoredMedia>('media', among(images.map(({ image }) => image)), { filename: 1 }),
    ),
  }
}

/**
 * Every product, oldest first, as of one moment: an edit or a sale meanwhile can't tear one. Each
 * batch is read when it is asked for. MongoDB remembers a moment for five minutes, so a reader who
 * takes longer gets the remaining products as of a later one.
 */
export async function* streamCatalog<Item>(
  db: Db,
  convert: (product: Stored<StoredProduct>, related: Related) => Item,
): AsyncGenerator<Item> {
  let lastNumber = -Infinity
  for (;;) {
    const startedAfter = lastNumber
    const session = db.client.startSession({ snapshot: true })
    try {
      for (;;) {
        const products = await db
          .collection<StoredProduct>('products')
          .find(
            { number: { $gt: lastNumber } },
            { session, sort: { number: 1 }, limit: BATCH_SIZE },
          )
          .toArray()
        if (products.length === 0) return
        const related = await readRelated(db, session, products)
        for (const product of products) {
          yield convert(product, related)
          lastNumber = product.number
        }
      }
    } catch (error) {
      if (!isSnapshotTooOld(error) || lastNumber === startedAfter) throw error
    } finally {
      await session.endSession()
    }
  }
}
