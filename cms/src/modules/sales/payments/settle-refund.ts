import type { RefundState } from '@vitrina/shared/sales/ledger'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { amendOrder, withOrder } from '../orders/move-order'
import { recordRefund } from '../orders/record-refund'
import { providerFor } from '../providers/configured-providers'
import { ProviderError, type RefundReport } from '../providers/contract/provider'
import { newRow, paymentOf, type Refund } from '../orders/payment-rows'

/** A refund only moves forward. A bank can still turn down one that was done. */
const PROGRESS: RefundState[] = ['pending', 'done', 'failed']

/** An owner who refunds in the provider's dashboard may record it here before its report comes. */
function recordedByHand(order: Order, payment: string, amount: number): Refund | undefined {
  return order.refunds?.find(
    (row) =>
      row.manual &&
      !row.giftCard &&
      !row.reference &&
      row.payment === payment &&
      row.amount === amount,
  )
}

/** Inside `withOrder`. A refund that we don't know was made in the provider's dashboard. */
export async function applyRefundReport(
  req: PayloadRequest,
  order: Order,
  payment: string,
  { reference, key, amount, state }: RefundReport,
): Promise<Order> {
  const known = order.refunds?.find((row) => row.reference === reference || row.id === key)
  const isOld = known?.reference && PROGRESS.indexOf(state) <= PROGRESS.indexOf(known.state)
  if (isOld) return order
  const twin = !known && state !== 'failed' && recordedByHand(order, payment, amount)
  if (twin) {
    const adopted = { ...twin, reference, manual: false, tender: null }
    const refunds = order.refunds?.map((row) => (row === twin ? adopted : row))
    return amendOrder(req, order, { refunds })
  }
  return recordRefund(req, order, { ...(known ?? newRow()), payment, reference, amount, state })
}

export function unsentRefunds(order: Order): Refund[] {
  return (order.refunds ?? []).filter(({ state, reference }) => state === 'pending' && !reference)
}

/** Without a clear answer the refund stays pending, and is sent again under the same key. */
export async function sendRefund(
  req: PayloadRequest,
  order: Order,
  refund: Refund,
): Promise<Order> {
  const { method, charge } = paymentOf(order, refund.payment)
  try {
    const request = { key: String(refund.id), amount: refund.amount, currency: order.currency }
    const provider = await providerFor(req.payload, method)
    const report = await provider.refund(String(charge), request)
    return await withOrder(req, order.number, (req, order) =>
      applyRefundReport(req, order, refund.payment, { ...report, key: request.key }),
    )
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error
    req.payload.logger.warn(`Order ${order.number}: a refund was not confirmed. ${error.message}`)
    return withOrder(req, order.number, async (req, order) =>
      error.isRefusal && unsentRefunds(order).some(({ id }) => id === refund.id)
        ? recordRefund(req, order, { ...refund, state: 'failed' })
        : order,
    )
  }
}
