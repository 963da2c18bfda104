import { amountDue } from '@vitrina/shared/sales/ledger'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { isConfirmedByStaff, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { readSettings } from '../../settings/read-settings'
import { laterOf } from '../orders/deadlines'
import { moveOrder, withOrder } from '../orders/move-order'
import { paymentDeadline, paymentsForOrder } from '../pricing/offered-payments'
import {
  closeAttempts,
  currentAttempt,
  giveUpDisconnected,
  newAttempts,
  paymentPage,
} from './attempts'
import { paymentsIn } from '../orders/payment-rows'
import { syncPayments } from './sync-payment'

const MOST_TRIES = 20

function checkPayable(order: Order): void {
  if (!isUnpaid(order)) throw new Refusal('not_allowed')
  if (paymentsIn(order, 'pending').length > 0) throw new Refusal('payment_pending')
}

/** So a second click, or a second tab, gets the same page as the first. */
function isUnderWay(order: Order, method: PaymentMethod): boolean {
  if (order.payment !== method || order.paymentStatus === 'failed') return false
  return isConfirmedByStaff(method) || currentAttempt(order) !== undefined
}

/** Both count from when the order was placed, so no series of changes outlasts the longest hold. */
function laterDeadline(settings: Setting, order: Order, method: PaymentMethod): string {
  if (order.hasOwnDeadline) return order.payBy
  const placedAt = order.history?.find(({ move }) => move === 'claimed')?.at ?? order.createdAt
  return laterOf(order.payBy, paymentDeadline(settings, method, new Date(placedAt), order))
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
  if (Date.parse(payBy) <= Date.now() && !order.neverExpires) throw new Refusal('not_allowed')
  const tries = order.history?.filter(({ move }) => move === 'payment-started') ?? []
  if (tries.length >= MOST_TRIES) throw new Refusal('rate_limited', { retryAt: new Date(payBy) })

  const payments = [...(order.payments ?? []), ...newAttempts(method, amountDue(order))]
  const earlierMethod = isConfirmedByStaff(order.payment) ? order.payment : order.earlierMethod
  const changes = { payment: method, earlierMethod, payBy, payments }
  return moveOrder(req, order, 'payment-started', { changes })
}

/** Gives the provider's page, for a method that has one. An order has one such page at a time. */
export async function payAgain(
  req: PayloadRequest,
  found: Order,
  method: PaymentMethod,
): Promise<string | undefined> {
  if (!isUnpaid(found)) throw new Refusal('not_allowed')
  const settings = await readSettings(req)
  if (!(await paymentsForOrder(req, settings, found)).includes(method))
    throw invalidField('payment', 'field.payment')

  const synced = await syncPayments(req, await giveUpDisconnected(req, found))
  checkPayable(synced)
  if (!isUnderWay(synced, method)) await closeAttempts(req, synced)

  const order = await withOrder(req, found.number, (req, order) =>
    changeMethod(req, order, method, settings),
  )
  const url = await paymentPage(req, order)
  if (!isConfirmedByStaff(method) && !url) throw new Refusal('not_allowed')
  return url
}
