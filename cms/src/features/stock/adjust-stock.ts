import type { StockAdjustment } from '@vitrina/shared/stock/stock-schemas'
import type { Stock } from '@vitrina/shared/stock/stock-status'
import type { PayloadRequest } from 'payload'
import { invalidField, Refusal } from '../../lib/refusal'
import { inTransaction } from '../../lib/transaction'
import { countStock } from './count-stock'
import { moveStock } from './move-stock'
import { readStock } from './read-stock'

/** A person's change: a delta, or a count with the value that they saw. */
export function adjustStock(
  req: PayloadRequest,
  variantId: string,
  adjustment: StockAdjustment,
): Promise<Stock> {
  const { delta, count, seen = null, ...cause } = adjustment
  return inTransaction(req, async (req) => {
    if (count !== undefined) await countStock(req, variantId, { count, seen }, cause)
    const moved = !delta || (await moveStock(req, variantId, delta, cause))

    const stock = (await readStock(req, [variantId])).get(variantId)
    if (stock === undefined) throw new Refusal('not_found')
    if (!moved) throw invalidField('delta', 'field.stock')
    return stock
  })
}
