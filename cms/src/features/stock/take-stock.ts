import type { CartLine } from '@vitrina/shared/orders/order-schemas'
import type { PayloadRequest } from 'payload'
import { Refusal } from '../../lib/refusal'
import { moveStock } from './move-stock'
import { readStock } from './read-stock'

/** Takes every line, or refuses, which undoes the caller's transaction and so the lines before. */
export async function takeStock(
  req: PayloadRequest,
  lines: CartLine[],
  order: string,
): Promise<void> {
  for (const { variantId, quantity } of lines) {
    if (await moveStock(req, variantId, -quantity, { reason: 'sale', order })) continue

    const stock = (await readStock(req, [variantId])).get(variantId)
    const untracked = stock === null
    if (!untracked)
      throw new Refusal('out_of_stock', { shortages: [{ variantId, available: stock ?? 0 }] })
  }
}
