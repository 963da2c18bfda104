import type { Action, Announcements, Context } from '../common/provider'
import { newId } from '../common/values'
import {
  orderState,
  statusOf,
  typeOf,
  type MercadoPagoPayment,
  type State,
  type Transaction,
} from './objects'

const MONTHLY_INTEREST = 0.02

const UNDECIDED = {
  cash: { method: 'cash', state: 'action_required/waiting_payment' },
  transfer: { method: 'transfer', state: 'action_required/waiting_transfer' },
  review: { method: 'card', state: 'processing/pending_review_manual' },
} as const

/** Ids are three letters and 26 more characters. */
export const mercadoPagoId = (prefix: string) => newId(prefix, 13).toUpperCase()

export function allows({ request }: MercadoPagoPayment, method: Transaction['method']): boolean {
  return !request.config.payment_method?.not_allowed_types?.includes(typeOf(method))
}

/**
 * The documentation doesn't say what a failed order's page does. This takes the case that is worst
 * for a shop: it can't be cancelled, and it can still be paid unless retries were turned off.
 */
export function isOpen(payment: MercadoPagoPayment): boolean {
  const state = orderState(payment)
  const allowsRetries = payment.request.config.online.retries?.allowed ?? true
  return state === 'created/created' || (state.startsWith('failed') && allowsRetries)
}

export function undecided({ transactions }: MercadoPagoPayment): Transaction | undefined {
  return transactions.find(({ state }) => /^(action_required|processing)/.test(state))
}

export function mercadoPagoActions({ emit }: Context<MercadoPagoPayment>) {
  function announceOrder(payment: MercadoPagoPayment) {
    const { external_reference } = payment.request
    const status = statusOf(payment)
    const data = { id: payment.id, type: 'online', external_reference, ...status }
    emit(payment, { type: 'order', action: `order.${status.status}`, data })
  }

  function move(payment: MercadoPagoPayment, transaction: Transaction, state: State) {
    transaction.state = state
    // The next try is another transaction.
    if (state.startsWith('failed')) payment.charge = mercadoPagoId('PAY')
    announceOrder(payment)
  }

  function attempt(payment: MercadoPagoPayment, details: Partial<Transaction> & { state: State }) {
    const { method = 'card', months = 1, interest = 0, state } = details
    if (!allows(payment, method)) throw new Error(`Paying by ${method} was not offered`)
    if (!isOpen(payment)) return
    const transaction = { id: payment.charge, method, months, interest, state }
    payment.transactions.push(transaction)
    move(payment, transaction, state)
  }

  const actions = {
    pay(payment, { months = 1, withInterest = false }) {
      const most = payment.request.config.payment_method?.max_installments ?? Infinity
      const isFree = months === 1 || payment.offersMonths?.includes(months)
      if (withInterest ? months === 1 || months > most : !isFree)
        throw new Error('That plan was not offered')
      const interest = withInterest ? Math.round(payment.amount * months * MONTHLY_INTEREST) : 0
      attempt(payment, { state: 'processed/accredited', months, interest })
    },
    decline: (payment) => attempt(payment, { state: 'failed/rejected_by_issuer' }),
    pend: (payment, { by = 'cash' }) => attempt(payment, UNDECIDED[by]),
    settle(payment, { paid = true }) {
      // Cash that comes for a cancelled order goes back to the payer.
      if (payment.isCanceled) return
      const transaction = undecided(payment)
      if (!transaction) throw new Error('Nothing is undecided')
      const unpaid = transaction.method === 'card' ? 'failed/high_risk' : 'expired/expired'
      move(payment, transaction, paid ? 'processed/accredited' : unpaid)
    },
  } satisfies Record<string, Action<MercadoPagoPayment>>

  const announce: Announcements<MercadoPagoPayment> = {
    refund: announceOrder,
    /** Both notices are published. The older one names the case, and not the order. */
    dispute(payment, dispute) {
      announceOrder(payment)
      const data = { id: Number(dispute.id), payment_id: payment.paymentNumber }
      emit(payment, { type: 'topic_chargebacks_wh', actions: ['changed_case_status'], data })
    },
    invention: announceOrder,
  }

  return { actions, announce, announceOrder }
}
