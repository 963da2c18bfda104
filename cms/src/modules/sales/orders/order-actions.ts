import {
  cancellationSchema,
  channelChangeSchema,
  creditSchema,
  markPaidSchema,
  noteSchema,
  optionalNoteSchema,
  shipmentSchema,
  undoPaymentSchema,
} from '@vitrina/shared/sales/action-schemas'
import type { StaffChannel } from '@vitrina/shared/sales/channels'
import { needsAttention } from '@vitrina/shared/sales/order-needs'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { Refusal } from '../../../platform/http/refusal'
import { relabelEntries } from '../store/books'
import { cancelOrder, voidOrder } from './cancel-order'
import { deliverOrder, markReady, shipOrder } from './hand-over'
import { amendOrder, moveOrder } from './move-order'
import { action } from './order-routes'
import type { Payment } from './payment-rows'
import { markPaid, undoPayment } from './record-payment'
import { giveCredit } from './record-refund'

/** Inside `withOrder`. The flag goes, the amounts stay as they are, and a payment in doubt is given up. */
function resolveOrder(
  req: PayloadRequest,
  order: Order,
  { note }: { note?: string | null },
): Promise<Order> {
  if (!needsAttention(order)) throw new Refusal('not_allowed')
  const payments = order.payments?.map((payment): Payment => {
    if (!payment.doubt) return payment
    return {
      ...payment,
      doubt: null,
      state: payment.state === 'pending' ? 'closed' : payment.state,
    }
  })
  const refunds = order.refunds?.map((refund) => ({ ...refund, twin: null }))
  return moveOrder(req, order, 'resolved', { note, changes: { resolved: true, payments, refunds } })
}

/** Inside `withOrder`. Corrects a seller's choice: an order from the shop involved none. */
async function changeChannel(
  req: PayloadRequest,
  order: Order,
  { channel }: { channel: StaffChannel },
): Promise<Order> {
  if (order.channel === 'shop') throw new Refusal('not_allowed')
  if (order.channel === channel) return order
  const changes = [{ what: 'channel', from: order.channel, to: channel }]
  await logActivity(req, { kind: 'order', subject: String(order.number), changes })
  await relabelEntries(req, order.number, channel)
  return amendOrder(req, order, { channel })
}

/** What staff do to an order as it goes along. Refunds are with the payments. */
export const orderActions = [
  action('pay', markPaidSchema, markPaid),
  action('undo-payment', undoPaymentSchema, undoPayment, 'refunds'),
  action('ready', z.object({}), markReady),
  action('ship', shipmentSchema, shipOrder),
  action('deliver', z.object({}), deliverOrder),
  action('cancel', cancellationSchema, cancelOrder),
  action('void', optionalNoteSchema, voidOrder),
  action('credit', creditSchema, giveCredit),
  action('resolve', optionalNoteSchema, resolveOrder, 'refunds'),
  action('channel', channelChangeSchema, changeChannel),
  action('notes', noteSchema, (req, order, { note }) => moveOrder(req, order, 'noted', { note })),
]
