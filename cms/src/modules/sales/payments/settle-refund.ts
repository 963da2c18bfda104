import type { RefundState } from '@vitrina/shared/sales/ledger'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { withOrder } from '../orders/move-order'
import { recordRefund } from '../orders/record-refund'
import { providerFor } from '../providers/configured-providers'
import { ProviderError, type RefundReport } from '../providers/contract/provider'
import { chargeOf, newRow, paymentOf, type Refund } from '../orders/payment-rows'
import { askIfTwin, findTwin } from './twin-refunds'

/** A refund only moves forward. A bank can still turn down one that was done. */
const PROGRESS: RefundState[] = ['pending', 'done', 'failed']

function rowOf(order: Order, payment: string, report: RefundReport): Refund | undefined {
  const { reference, key, amount, mayBeOurs } = report
  const rows = order.refunds?.filter((row) => !row.chargeback) ?? []
  const isAlike = (row: Refund): boolean => row.payment === payment && row.amount === amount
  return (
    rows.find((row) => row.reference === reference) ??
    rows.find((row) => row.id === key && !row.reference) ??
    (mayBeOurs ? unsentRefunds(order).find(isAlike) : undefined)
  )
}

/** Inside `withOrder`. A refund that we don't know was made in the provider's dashboard. */
export async function applyRefundReport(
  req: PayloadRequest,
  order: Order,
  payment: string,
  report: RefundReport,
): Promise<Order> {
  const { reference, amount, state } = report
  const known = rowOf(order, payment, report)
  const isOld = known?.reference && PROGRESS.indexOf(state) <= PROGRESS.indexOf(known.state)
  if (isOld) return order
  const refund: Refund = { ...(known ?? newRow()), payment, reference, amount, state }
  if (known) return recordRefund(req, order, refund)

  refund.twin = findTwin(order, refund)
  // The buyer was told of the first, and this may be no second.
  const recorded = await recordRefund(req, order, refund, { isQuiet: Boolean(refund.twin) })
  return askIfTwin(req, recorded, refund)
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
  const payment = paymentOf(order, refund.payment)
  try {
    const request = { key: String(refund.id), amount: refund.amount, currency: order.currency }
    const { provider } = await providerFor(req.payload, payment.method)
    const report = await provider.refund(chargeOf(payment), request)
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
