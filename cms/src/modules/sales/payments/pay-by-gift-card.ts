import { amountDue } from '@vitrina/shared/sales/ledger'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { findSpendable } from '../gift-cards/card-ledger'
import { withOrder } from '../orders/move-order'
import { paymentsIn } from '../orders/payment-rows'
import { payWithCredit } from '../orders/record-payment'
import { closeAttempts, giveUpDisconnected } from './attempts'

/** A buyer puts a card towards her order. Any page that asks for the old amount is closed first. */
export async function payByGiftCard(
  req: PayloadRequest,
  found: Order,
  code: string,
): Promise<Order> {
  const card = await findSpendable(req, code, found.currency)
  await closeAttempts(req, await giveUpDisconnected(req, found))
  return withOrder(req, found.number, (req, order) => {
    const amount = Math.min(card.balance, amountDue(order))
    if (amount === 0 || order.awaitsBuyer) throw new Refusal('not_allowed')
    if (paymentsIn(order, 'open', 'pending').length > 0) throw new Refusal('payment_pending')
    return payWithCredit(req, order, { card, amount })
  })
}
