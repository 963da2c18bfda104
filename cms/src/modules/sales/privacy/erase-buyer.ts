import { translate } from '@vitrina/shared/i18n/translate'
import type { Change } from '@vitrina/shared/platform/activity'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { isActiveReturn } from '@vitrina/shared/sales/order-changes'
import { needsAttention } from '@vitrina/shared/sales/order-needs'
import { allowsMove } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { findQueuedEmails } from '../../../platform/mail/queue-email'
import { eraseEmails } from '../../people/privacy/email-data'
import { EVERY_MATCH } from '../../people/privacy/personal-data'
import { findCustomerByEmail } from '../../people/store/customers'
import { withOrder } from '../orders/move-order'
import { sweepOrders } from '../payments/sweep-orders'
import { anonymiseOrder, postponeErasure } from '../store/erasure'

const FORGOTTEN_AFTER_MS = 30 * DAY_MS

/** A refund is due, a charge is disputed or in doubt, or a provider has yet to decide. */
function hasMoneyPending(order: Order): boolean {
  return needsAttention(order) || Boolean(order.checkAfter)
}

function isOpen(order: Order): boolean {
  const isExchanging = order.replacementSince || order.returnRequests?.some(isActiveReturn)
  return (
    allowsMove(order, 'cancelled') ||
    hasMoneyPending(order) ||
    (order.status === 'delivered' && Boolean(isExchanging))
  )
}

/** Nothing makes staff close an order that has left or was wholly refunded, so they may never. */
function isForgotten(order: Order): boolean {
  const isDealtWith = order.status !== 'processing' || order.paymentStatus === 'refunded'
  const idleMs = Date.now() - Date.parse(order.updatedAt)
  return isDealtWith && !hasMoneyPending(order) && idleMs > FORGOTTEN_AFTER_MS
}

function anonymise(req: PayloadRequest, order: Order): Promise<void> {
  return anonymiseOrder(req, order, translate(order.locale, 'account.anonymous'))
}

/** The orders stay, for the accounts. Gives those that keep their buyer until they close. */
export async function eraseBuyer(req: PayloadRequest, customerId: string): Promise<Change[]> {
  const where = { customer: { equals: customerId } }
  const { docs } = await req.payload.find({ collection: 'orders', where, req, ...EVERY_MATCH })
  for (const order of docs)
    await (isOpen(order) ? postponeErasure(req, order) : anonymise(req, order))
  return docs.filter(isOpen).map(({ number }) => ({ what: 'kept', to: number }))
}

function isReady(order: Order): boolean {
  return Boolean(order.erasureDue) && (!isOpen(order) || isForgotten(order))
}

async function finishErasure(req: PayloadRequest, order: Order): Promise<void> {
  if (!isReady(order)) return
  const { email } = order.buyer
  // Someone who has bought or signed up again is a customer anew, and keeps their email.
  if (email && !(await findCustomerByEmail(req, email))) {
    // The news that closed the order goes out first.
    if ((await findQueuedEmails(req, email)).some(({ stoppedAt }) => !stoppedAt)) return
    await eraseEmails(req, email)
  }
  await anonymise(req, order)
  const changes = [{ what: 'finished', to: order.number }]
  await logActivity(req, { kind: 'erasure', subject: '', changes })
}

export function finishErasures(outer: PayloadRequest): Promise<void> {
  return sweepOrders(outer, { erasureDue: { equals: true } }, async (req, order) => {
    if (isReady(order)) await withOrder(req, order.number, finishErasure)
  })
}
