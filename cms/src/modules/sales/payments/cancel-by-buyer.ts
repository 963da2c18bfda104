import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { buyerMay } from '../orders/buyer-may'
import { withdrawOrder } from '../orders/cancel-order'
import { withOrder } from '../orders/move-order'
import { paymentsIn } from '../orders/payment-rows'
import { closeAttempts, giveUpDisconnected } from './attempts'
import { unlessProviderFails } from './provider-failures'

function checkCancellable(order: Order): void {
  if (!buyerMay(order).cancel) throw new Refusal('not_allowed')
}

/** Frees her goods and her code, once each provider has closed its page and said that it is unpaid. */
export async function cancelByBuyer(req: PayloadRequest, found: Order): Promise<Order> {
  checkCancellable(found)
  await unlessProviderFails(req, closeAttempts(req, await giveUpDisconnected(req, found)))
  return withOrder(req, found.number, (req, order) => {
    checkCancellable(order)
    if (paymentsIn(order, 'open').length > 0)
      throw new Refusal('not_allowed', { fields: { payment: 'order.cancel.unconfirmed' } })
    return withdrawOrder(req, order)
  })
}
