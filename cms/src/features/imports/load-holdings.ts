import type { ImportItem } from '@vitrina/shared/imports/import-item'
import type { PayloadRequest } from 'payload'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { readStock } from '../stock/read-stock'
import type { Holdings } from './plan-product'

export async function loadHoldings(
  req: PayloadRequest,
  items: ImportItem[],
  { updateStock }: { updateStock: boolean },
): Promise<Holdings> {
  const products = await stored(req.payload, 'products')
    .find({ handle: { $in: items.map((item) => item.handle) } }, sessionOf(req))
    .toArray()
  const variantIds = products.flatMap(({ variants }) => variants.map((variant) => variant.id))
  return {
    products: new Map(products.map((product) => [product.handle, product])),
    stock: updateStock ? await readStock(req, variantIds) : new Map(),
  }
}
