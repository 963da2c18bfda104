import type { ClientSession, Document } from 'mongodb'
import type { Payload } from 'payload'
import { collection, database, inSnapshot } from '../../../platform/database/driver'
import { byId, type Stored } from '../../../platform/database/ids'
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
  /** Of the tracked variants only. */
  stock: Map<string, number>
}

async function readRelated(payload: Payload, session: ClientSession): Promise<Related> {
  function all<Fields>(
    name: string,
    filter = {},
    projection?: Document,
  ): Promise<Stored<Fields>[]> {
    const options = { session, batchSize: BATCH_SIZE, projection }
    return collection(payload, name).find<Stored<Fields>>(filter, options).toArray()
  }
  const levels = await all<StoredStockLevel>(
    'stock-levels',
    { tracked: true },
    { variantId: 1, quantity: 1 },
  )
  return {
    stock: new Map(levels.map(({ variantId, quantity }) => [variantId, quantity])),
    categories: byId(await all<StoredCategory>('categories')),
    options: byId(await all<StoredOption>('options')),
    values: byId(await all<StoredOptionValue>('option-values')),
    media: byId(await all<StoredMedia>('media', {}, { filename: 1 })),
  }
}

/** Every product, oldest first, as of one moment: an edit or a sale meanwhile can't tear one. */
export function mapWholeCatalog<Item>(
  payload: Payload,
  convert: (product: StoredProduct, related: Related) => Item,
): Promise<Item[]> {
  return inSnapshot(database(payload), async (session) => {
    const related = await readRelated(payload, session)
    return collection<StoredProduct>(payload, 'products')
      .find({}, { session, batchSize: BATCH_SIZE, sort: { number: 1 } })
      .map((product) => convert(product, related))
      .toArray()
  })
}
