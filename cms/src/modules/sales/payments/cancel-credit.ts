import type { GiftCard } from '@vitrina/shared/sales/gift-cards'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { inTransaction } from '../../../platform/database/transaction'
import { cancelCard, showCard } from '../gift-cards/manage-cards'
import { moveOrder, withOrder } from '../orders/move-order'
import { paymentOf, type Refund } from '../orders/payment-rows'

/** The credit may have paid for this same order since, and been put back. */
function isBackOnCard(order: Order, { payment, giftCard }: Refund): boolean {
  return paymentOf(order, payment).giftCard === giftCard
}

/** Store credit that is cancelled unspent, and not paid out instead, is owed by its order again. */
export function cancelCredit(
  outer: PayloadRequest,
  id: string,
  cancellation: Parameters<typeof cancelCard>[2],
): Promise<GiftCard> {
  return inTransaction(outer, async (req) => {
    const { isUndoable, order: number, amount } = await showCard(req, id)
    if (!isUndoable || !number || cancellation.tender) return cancelCard(req, id, cancellation)

    await withOrder(req, number, (req, order) => {
      const refunds = order.refunds?.map((row) =>
        row.giftCard === id && !isBackOnCard(order, row)
          ? { ...row, state: 'failed' as const }
          : row,
      )
      return moveOrder(req, order, 'credit-cancelled', { amount, changes: { refunds } })
    })
    return cancelCard(req, id, cancellation, { isBooked: true })
  })
}
