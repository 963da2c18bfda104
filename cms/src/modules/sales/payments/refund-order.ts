import { sum } from '@vitrina/shared/platform/sum'
import type { RefundRequest } from '@vitrina/shared/sales/action-schemas'
import { refundable } from '@vitrina/shared/sales/ledger'
import { isRefundedByProvider } from '@vitrina/shared/sales/payment-methods'
import { splitRefund } from '@vitrina/shared/sales/split-refund'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { staffName } from '../names/staff-name'
import { withOrder } from '../orders/move-order'
import { newRow, paymentsIn, type Refund } from '../orders/payment-rows'
import { recordRefund, refundByHand } from '../orders/record-refund'
import { findProviderOf } from '../providers/configured-providers'
import { sendRefund } from './settle-refund'
import { askIfTwin, findTwin } from './twin-refunds'

/** Promising the amount in a transaction is what keeps simultaneous refunds within the payment. */
async function reserve(
  req: PayloadRequest,
  found: Order,
  { amount, key, manual, tender, outsideTill, note }: RefundRequest,
): Promise<{ order: Order; refunds: Refund[] }> {
  const repeated = found.refunds?.filter((row) => key && row.key === key && row.state !== 'failed')
  if (repeated?.length) {
    if (sum(repeated.map((row) => row.amount)) !== amount) throw new Refusal('key_reused')
    return { order: found, refunds: [] }
  }
  if (paymentsIn(found, 'paid').length === 0) throw new Refusal('not_allowed')
  if (amount > refundable(found)) throw invalidField('amount', 'field.refund')

  const refunds: Refund[] = []
  let order = found
  for (const part of splitRefund(found, amount)) {
    const promise = { payment: String(part.payment.id), amount: part.amount, by: staffName(req) }
    const isByHand = manual || !isRefundedByProvider(part.payment.method)
    if (!isByHand && !(await findProviderOf(req.payload, part.payment.method)))
      throw new Refusal('provider_failed', { fields: { amount: 'orderProblem.unconnected' } })
    const refund: Refund = isByHand
      ? await refundByHand(req, order, part, { key, note, tender, outsideTill })
      : { ...newRow(), ...promise, state: 'pending', manual: false, key, note }
    refunds.push(refund)
    refund.twin = findTwin(order, refund)
    order = await askIfTwin(req, await recordRefund(req, order, refund), refund)
  }
  return { order, refunds }
}

export async function refundOrder(
  req: PayloadRequest,
  number: number,
  request: RefundRequest,
): Promise<Order> {
  const reserved = await withOrder(req, number, (req, order) => reserve(req, order, request))
  const toSend = reserved.refunds.filter(({ manual }) => !manual)
  let { order } = reserved
  for (const refund of toSend) order = await sendRefund(req, order, refund)

  const failed = order.refunds?.filter(({ state }) => state === 'failed').map(({ id }) => id)
  if (toSend.some(({ id }) => failed?.includes(id)))
    throw new Refusal('provider_failed', { fields: { amount: 'orderProblem.refundRefused' } })
  return order
}
