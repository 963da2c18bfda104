import type { DisputeRequest } from '@vitrina/shared/sales/action-schemas'
import { refundable, type DisputeOutcome } from '@vitrina/shared/sales/ledger'
import { allowsMove } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { staffName } from '../names/staff-name'
import { amendPayment, moveOrder, withOrder } from '../orders/move-order'
import {
  chargeOf,
  newRow,
  openDisputes,
  paymentOf,
  withPayment,
  type Payment,
  type Refund,
} from '../orders/payment-rows'
import { providerFor } from '../providers/configured-providers'
import { ProviderError, type DisputeReport } from '../providers/contract/provider'
import { askIfTwin, findTwin, withdrawn } from './twin-refunds'

// All but `followDispute` run inside `withOrder`.

function openDispute(req: PayloadRequest, order: Order, payment: Payment): Promise<Order> {
  const payments = withPayment(order, { ...payment, disputed: true, disputeOutcome: null })
  return moveOrder(req, order, 'disputed', { changes: { payments, disputed: true } })
}

/** Once for each payment, so that a repeated report doesn't flag an order that was resolved. */
export async function recordDispute(
  req: PayloadRequest,
  order: Order,
  paymentId: Payment['id'],
): Promise<Order> {
  const payment = paymentOf(order, paymentId)
  const isNews = payment.state === 'paid' && !payment.disputed && allowsMove(order, 'disputed')
  return isNews ? openDispute(req, order, payment) : order
}

/** What the provider still holds of a payment. Money that went back by hand was not its own. */
function heldByProvider(order: Order, { id }: Payment): number {
  const refunds = order.refunds?.filter(({ manual, chargeback }) => !manual && !chargeback)
  return refundable({ ...order, refunds }, String(id))
}

interface Decision {
  outcome: DisputeOutcome
  amount?: number
  reference?: string
  note?: string | null
}

/** A lost dispute is a row among the refunds, so the books count it. A later decision replaces it. */
async function decide(
  req: PayloadRequest,
  order: Order,
  payment: Payment,
  { outcome, amount = payment.disputeAmount ?? payment.amount, reference, note }: Decision,
): Promise<Order> {
  const lost = outcome === 'lost' ? Math.min(amount, heldByProvider(order, payment)) : 0
  const rows = order.refunds ?? []
  const earlier = rows.find(
    (row) => row.chargeback && row.payment === payment.id && row.state === 'done',
  )
  const isSame = payment.disputeOutcome === outcome && (earlier?.amount ?? lost) === lost
  if (isSame) return amendPayment(req, order, payment)

  const taken: Refund = {
    ...{ ...newRow(), payment: String(payment.id), amount: lost, state: 'done' },
    ...{ chargeback: true, manual: false, reference, by: staffName(req) },
  }
  taken.twin = findTwin(order, taken)
  const kept = rows.map((row) => (row === earlier ? withdrawn(row) : row))
  const payments = withPayment(order, { ...payment, disputeOutcome: outcome })
  const changes = {
    payments,
    refunds: lost > 0 ? [...kept, taken] : kept,
    disputed: openDisputes({ payments }).length > 0,
  }
  const details = { amount: lost || undefined, note, changes, isQuiet: Boolean(taken.by) }
  return askIfTwin(req, await moveOrder(req, order, `dispute-${outcome}`, details), taken)
}

/** By an owner, for a provider that hasn't said, or to correct what it said. */
export function recordOutcome(
  req: PayloadRequest,
  order: Order,
  { payment: id, ...decision }: DisputeRequest,
): Promise<Order> {
  const payment = paymentOf(order, id)
  if (!payment.disputed) throw new Refusal('not_allowed')
  if ((decision.amount ?? 0) > payment.amount) throw invalidField('amount', 'field.refund')
  return decide(req, order, payment, decision)
}

async function applyDisputeReport(
  req: PayloadRequest,
  order: Order,
  found: Payment,
  { reference, outcome, amount }: DisputeReport,
): Promise<Order> {
  const disputeHeard = `${reference} ${outcome ?? 'open'}`
  const isSameDispute = !found.disputeHeard || found.disputeHeard.startsWith(`${reference} `)
  // An answer that says "open" after a decision is only a slow one.
  const isOld = found.disputeHeard && isSameDispute && !outcome
  if (isOld || disputeHeard === found.disputeHeard) return order

  const payment = { ...found, disputeHeard, disputeAmount: amount }
  if (outcome) return decide(req, order, payment, { outcome, amount, reference })
  return isSameDispute ? amendPayment(req, order, payment) : openDispute(req, order, payment)
}

/** Asks how a payment's dispute stands. Keys that may not read disputes leave that to an owner. */
export async function followDispute(
  req: PayloadRequest,
  order: Order,
  paymentId: Payment['id'],
): Promise<Order> {
  const payment = paymentOf(order, paymentId)
  if (!payment.disputed) return order
  const { provider } = await providerFor(req.payload, payment.method)
  const report = await provider.lookAtDispute(chargeOf(payment)).catch((error: unknown) => {
    if (!(error instanceof ProviderError) || !error.isRefusal) throw error
    req.payload.logger.warn(`Order ${order.number}: its dispute can't be read. ${error.message}`)
    return null
  })
  if (!report) return order
  return withOrder(req, order.number, (req, order) =>
    applyDisputeReport(req, order, paymentOf(order, paymentId), report),
  )
}
