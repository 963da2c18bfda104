import type { UserResponse } from 'mercadopago/dist/clients/user/get/types'
import type * as Sdk from 'mercadopago/dist/clients/order/commonTypes'
import { refunded, type Dispute, type Payment, type Refund } from '../common/payment'
import { toDecimal } from '../common/values'
import type { OrderRequest } from './requests'

/** The SDK types every status as a string, so these pairs come from the documentation. */
export type State =
  | 'created/created'
  | 'processing/in_process'
  | 'processing/pending_review_manual'
  | `action_required/${'waiting_payment' | 'waiting_transfer'}`
  | `processed/${'accredited' | 'partially_refunded' | 'refunded'}`
  | `failed/${'rejected_by_issuer' | 'high_risk'}`
  | `charged_back/${'in_process' | 'settled' | 'reimbursed'}`
  | 'expired/expired'
  | 'canceled/canceled'

/** One try at paying the order. */
export interface Transaction {
  id: string
  state: State
  method: 'card' | 'cash' | 'transfer'
  months: number
  interest: number
}

export interface MercadoPagoEvent {
  type: 'order' | 'topic_chargebacks_wh'
  action?: string
  actions?: string[]
  data: { id: string | number } & Record<string, unknown>
}

/** `id` is the order's, and `charge` that of the transaction that can still be, or was, paid. */
export interface MercadoPagoPayment extends Payment<MercadoPagoEvent> {
  request: OrderRequest
  createdAt: string
  /** The payment's number in the older Payments API, which is how chargebacks name it. */
  paymentNumber: number
  transactions: Transaction[]
  isCanceled: boolean
  /** How long a voucher lasts, from the order's creation. */
  days: number
  offersMonths: number[] | null
}

export const SELLER = {
  id: 1234567890,
  nickname: 'TESTUSER1234567890',
  email: 'seller@example.com',
  site_id: 'MLM',
  country_id: 'MX',
  tags: ['normal', 'test_user'],
} satisfies Partial<UserResponse>

const METHODS = {
  card: { id: 'visa', type: 'credit_card' },
  cash: { id: 'oxxo', type: 'ticket' },
  transfer: { id: 'clabe', type: 'bank_transfer' },
} satisfies Record<Transaction['method'], Sdk.PaymentMethodResponse>

const REFUND_STATUSES = { pending: 'processing', done: 'processed', failed: 'failed' } as const

// The documentation has given these two words both ways round. This is its latest page on transactions.
const CHARGEBACK_DETAILS = { open: 'in_process', won: 'reimbursed', lost: 'settled' } as const

export const typeOf = (method: Transaction['method']) => METHODS[method].type
export const isCharged = ({ transactions }: MercadoPagoPayment) =>
  transactions.at(-1)?.state === 'processed/accredited'

function transactionState(payment: MercadoPagoPayment, { state }: Transaction): State {
  if (state !== 'processed/accredited') return state
  if (payment.dispute) return `charged_back/${CHARGEBACK_DETAILS[payment.dispute.state]}`
  if (refunded(payment) === 0) return state
  return refunded(payment) < payment.amount ? 'processed/partially_refunded' : 'processed/refunded'
}

export function orderState(payment: MercadoPagoPayment): State {
  const last = payment.transactions.at(-1)
  if (payment.isCanceled) return 'canceled/canceled'
  if (!last) return 'created/created'
  if (last.state === 'processing/pending_review_manual') return 'processing/in_process'
  return transactionState(payment, last)
}

function split(state: string) {
  const [status = '', status_detail = status] = state.split('/')
  return { status, status_detail }
}

export const statusOf = (payment: MercadoPagoPayment) =>
  split(payment.isInvented ? 'something_new' : orderState(payment))

function paidAmount({ amount }: MercadoPagoPayment, transaction?: Transaction): string {
  return toDecimal(
    transaction?.state === 'processed/accredited' ? amount + transaction.interest : 0,
  )
}

function transactionOf(
  payment: MercadoPagoPayment,
  transaction: Transaction,
  url: string,
): Sdk.PaymentResponse {
  const { id, method, months } = transaction
  const isCard = method === 'card'
  const isCharge = id === payment.charge
  const expiry = new Date(Date.parse(payment.createdAt) + payment.days * 86_400_000)
  return {
    id,
    ...split(transactionState(payment, transaction)),
    reference_id: isCharge ? String(payment.paymentNumber) : undefined,
    amount: toDecimal(payment.amount),
    paid_amount: paidAmount(payment, transaction),
    refunded_amount: isCharge && refunded(payment) > 0 ? toDecimal(refunded(payment)) : undefined,
    date_of_expiration: isCard ? undefined : expiry.toISOString(),
    payment_method: {
      ...METHODS[method],
      installments: isCard ? months : undefined,
      ticket_url: isCard ? undefined : `${url}/voucher/${payment.id}`,
    },
  }
}

function refundOf(payment: MercadoPagoPayment, refund: Refund): Sdk.RefundResponse {
  return {
    id: refund.id,
    transaction_id: payment.charge,
    amount: toDecimal(refund.amount),
    status: REFUND_STATUSES[refund.state],
  }
}

function chargebackOf(payment: MercadoPagoPayment, dispute: Dispute): Sdk.ChargebackResponse {
  return {
    id: payment.charge.replace('PAY', 'CBK'),
    transaction_id: payment.charge,
    case_id: dispute.id,
    status: CHARGEBACK_DETAILS[dispute.state],
    references: [],
  }
}

type Order = Omit<Sdk.OrderResponse, 'api_response'>

function transactionsOf(payment: MercadoPagoPayment, url: string): Order['transactions'] {
  const { transactions, refunds, dispute } = payment
  if (transactions.length === 0) return undefined
  return {
    payments: transactions.map((transaction) => transactionOf(payment, transaction, url)),
    refunds: refunds.length > 0 ? refunds.map((refund) => refundOf(payment, refund)) : undefined,
    chargebacks: dispute ? [chargebackOf(payment, dispute)] : undefined,
  }
}

export function orderOf(payment: MercadoPagoPayment, url: string): Order {
  const { id, request } = payment
  return {
    id,
    type: request.type,
    processing_mode: request.processing_mode,
    ...statusOf(payment),
    external_reference: request.external_reference,
    description: request.description,
    total_amount: toDecimal(payment.amount),
    total_paid_amount: paidAmount(payment, payment.transactions.at(-1)),
    currency: payment.currency,
    country_code: 'MEX',
    user_id: String(SELLER.id),
    created_date: payment.createdAt,
    expiration_time: request.expiration_time,
    checkout_url: `${url}/pay/${id}`,
    config: request.config,
    items: request.items,
    transactions: transactionsOf(payment, url),
  }
}

/** It has no totals and no payments, and only the new refund. */
export function refundAnswer(payment: MercadoPagoPayment, refund: Refund): Order {
  const transactions = { refunds: [refundOf(payment, refund)] }
  return { id: payment.id, ...statusOf(payment), transactions }
}

/** Follows the API reference and the OpenAPI file. The SDK's type for it has other fields. */
export function caseOf(payment: MercadoPagoPayment, { id, amount, state }: Dispute) {
  return {
    id,
    payments: [payment.paymentNumber],
    currency: payment.currency,
    amount: amount / 100,
    coverage_applied: state === 'open' ? null : state === 'won',
    documentation_required: false,
    documentation_status: 'not_supplied',
  }
}
