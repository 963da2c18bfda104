import { productStock } from '@vitrina/shared/stock/stock-status'
import type { CollectionAfterOperationHook } from 'payload'
import { sessionOf } from '../../lib/transaction'
import type { Product } from '../../payload-types'
import { listings } from '../listings/listing'

/** Fills in products' read-only `stock` and `status`, with one query for a whole page. */
export const addStockFields: CollectionAfterOperationHook<'products'> = async ({ req, result }) => {
  if (!(result instanceof Object)) return result
  const docs: Partial<Product>[] = 'docs' in result ? result.docs : [result]
  const byId = new Map(docs.map((doc) => [doc.id ?? '', doc]))
  const found = listings(req.payload).find(
    { product: { $in: [...byId.keys()] } },
    { ...sessionOf(req), projection: { product: 1, 'variants.stock': 1 } },
  )
  for (const { product, variants } of await found.toArray()) {
    Object.assign(byId.get(product) ?? {}, productStock(variants.map((variant) => variant.stock)))
  }
  return result
}
