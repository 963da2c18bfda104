import { changedByPercent, type BulkChange } from '@vitrina/shared/catalog/bulk-change'
import type { ProductChanges } from '@vitrina/shared/catalog/product-schemas'
import { isAmount } from '@vitrina/shared/platform/pesos'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField } from '../../../platform/http/refusal'
import { findProduct, type StoredProduct } from '../store/products'
import { saveProduct } from './save-product'

function repriced(
  { variants }: StoredProduct,
  { price, percent }: BulkChange,
  path: string,
): ProductChanges['variants'] {
  if (price !== undefined) return variants.map(({ id }) => ({ id, price }))
  if (percent === undefined) return undefined
  return variants.map(({ id, price: before }) => {
    const after = changedByPercent(before, percent)
    if (!isAmount(after) || (after === 0 && before > 0))
      throw invalidField(path, 'products.bulk.priceOutOfRange')
    return { id, price: after }
  })
}

/** Changes every product or none, and gives how many. A refusal names one by its place in `ids`. */
export function changeProducts(req: PayloadRequest, change: BulkChange): Promise<number> {
  const { ids, featured, visible, category } = change
  const numbers = new Set(ids)
  return inTransaction(req, async (req) => {
    for (const number of numbers) {
      const path = `ids.${ids.indexOf(number)}`
      const product = await findProduct(req, { numbers: [number] })
      if (!product) throw invalidField(path, 'products.bulk.gone')
      const variants = repriced(product, change, path)
      await saveProduct(req, { featured, visible, category, variants }, { number })
    }
    return numbers.size
  })
}
