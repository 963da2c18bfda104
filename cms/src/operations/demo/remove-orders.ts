import { withoutCustomItems } from '@vitrina/shared/sales/custom-items'
import type { PayloadRequest } from 'payload'
import { unbookOrder } from '../../modules/sales/books/keep-books'
import { countUse } from '../../modules/sales/discounts/claim-discounts'
import { withOrder } from '../../modules/sales/orders/move-order'
import { deleteCardsOf } from '../../modules/sales/store/gift-cards'
import { deleteFilesExcept } from '../../modules/sales/store/order-files'
import { deleteOrder, findDemoOrders, findOrdersOfDemoProducts } from './store'

/**
 * The numbers of the shop's own orders that never held anything but the demo's products. One stays
 * if a gift card paid for it, or while a provider has yet to decide about its money.
 */
export async function findTrialOrders({ payload }: PayloadRequest): Promise<number[]> {
  const { products, orders } = await findOrdersOfDemoProducts(payload)
  return orders
    .filter(({ lines, changes, payments, checkAfter }) => {
      const held = [...lines, ...(changes ?? []).flatMap(({ removed }) => removed ?? [])]
      const isOfDemo = withoutCustomItems(held).every(({ productId }) => products.has(productId))
      return isOfDemo && !checkAfter && !payments?.some(({ giftCard }) => giftCard)
    })
    .map(({ number }) => number)
}

/** The demo's own, and those of `trials` that are trial orders still. Each goes whole or not at all. */
export async function removeOrders(outer: PayloadRequest, trials: number[]): Promise<void> {
  const asked = new Set(trials)
  const chosen = asked.size > 0 ? (await findTrialOrders(outer)).filter((n) => asked.has(n)) : []
  for (const number of [...(await findDemoOrders(outer.payload)), ...chosen]) {
    await withOrder(outer, number, async (req, order) => {
      if (order.status !== 'cancelled') await countUse(req, order, -1)
      await unbookOrder(req, number)
      await deleteFilesExcept(req, number, [])
      await deleteCardsOf(req, number)
      await deleteOrder(req, number)
    })
  }
}
