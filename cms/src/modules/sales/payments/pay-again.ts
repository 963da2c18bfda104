import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { readSettings } from '../../settings/read-settings'
import { moveOrder, withOrder } from '../orders/move-order'
import { offeredPayments, paymentDeadline } from '../pricing/offered-payments'
import { closeAttempts, newAttempts, paymentPage } from './attempts'
import { paymentsIn } from './payment-rows'
import { syncPayments } from './sync-payment'

const MOST_TRIES = 20

function checkPayable(order: Order): void {
  if (!isUnpaid(order)) throw new Refusal('not_allowed')
  if (paymentsIn(order, 'pending').length > 0) throw new Refusal('payment_pending')
}

/** So a second click, or a second tab, gets the same page as the first. */
function isUnderWay(order: Order, method: PaymentMethod): boolean {
  if (order.payment !== method || order.paymentStatus !== 'awaiting') return false
  return isConfirmedByStaff(method) || paymentsIn(order, 'open').length > 0
}

/** Both count from when the order was placed, so no series of changes outlasts the longest hold. */
function laterDeadline(settings: Setting, order: Order, method: PaymentMethod): string {
  const deadline = paymentDeadline(settings, method, new Date(order.createdAt), order)
  return deadline > order.payBy ? deadline : order.payBy
}

async function changeMethod(
  req: PayloadRequest,
  order: Order,
  method: PaymentMethod,
  settings: Setting,
): Promise<Order> {
  checkPayable(order)
  if (isUnderWay(order, method)) return order
  if (paymentsIn(order, 'open').length > 0) throw new Refusal('payment_pending')

  const payBy = laterDeadline(settings, order, method)
  if (Date.parse(payBy) <= Date.now()) throw new Refusal('not_allowed')
  const tries = order.history?.filter(({ move }) => move === 'payment-started') ?? []
  if (tries.length >= MOST_TRIES) throw new Refusal('rate_limited', { retryAt: new Date(payBy) })

  const payments = [...(order.payments ?? []), ...newAttempts(method, order.total)]
  return moveOrder(req, order, 'payment-started', { changes: { payment: method, payBy, payments } })
}

/** Gives the provider's page, for a method that has one. An order has one such page at a time. */
export async function payAgain(
  req: PayloadRequest,
  found: Order,
  method: PaymentMethod,
): Promise<string | undefined> {
  if (!isUnpaid(found)) throw new Refusal('not_allowed')
  const settings = await readSettings(req)
  if (!offeredPayments(settings, found).includes(method))
    throw invalidField('payment', 'field.payment')

  const synced = await syncPayments(req, found)
  checkPayable(synced)
  if (!isUnderWay(synced, method)) await closeAttempts(req, synced)

  const order = await withOrder(req, found.number, (req, order) =>
    changeMethod(req, order, method, settings),
  )
  const url = await paymentPage(req, order)
  if (!isConfirmedByStaff(method) && !url) throw new Refusal('not_allowed')
  return url
}
