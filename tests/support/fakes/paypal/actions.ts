import type { Action, Announcements, Context, Options } from '../common/provider'
import {
  captureOf,
  disputeOf,
  orderOf,
  refundOf,
  type Outcome,
  type PaypalPayment,
} from './objects'

const REFUND_EVENTS = {
  done: 'PAYMENT.CAPTURE.REFUNDED',
  pending: 'PAYMENT.REFUND.PENDING',
  failed: 'PAYMENT.REFUND.FAILED',
} as const

export function paypalActions({ url, emit }: Context<PaypalPayment>) {
  function announceApproval(payment: PaypalPayment) {
    emit(payment, {
      event_type: 'CHECKOUT.ORDER.APPROVED',
      resource_type: 'checkout-order',
      resource: orderOf(payment, url),
    })
  }

  function setCapture(payment: PaypalPayment, outcome: Outcome) {
    payment.status = 'COMPLETED'
    payment.capture = outcome
    const supplementary_data = { related_ids: { order_id: payment.id } }
    emit(payment, {
      event_type: `PAYMENT.CAPTURE.${outcome === 'FAILED' ? 'DECLINED' : outcome}`,
      resource_type: 'capture',
      resource: { ...captureOf(payment, url), supplementary_data },
    })
  }

  /** The buyer only approves. No money moves until the shop captures. */
  function approve(payment: PaypalPayment, options: Options) {
    const { months, outcome = 'COMPLETED', issue = null } = options
    if (months) throw new Error('That plan was not offered')
    if (payment.capture) return
    payment.status = 'APPROVED'
    payment.outcome = outcome
    payment.issue = issue
    announceApproval(payment)
  }

  const actions = {
    pay: approve,
    decline: (payment) => approve(payment, { outcome: null, issue: 'INSTRUMENT_DECLINED' }),
    pend: (payment) => approve(payment, { outcome: 'PENDING' }),
    settle(payment, { paid = true }) {
      if (payment.outcome !== 'PENDING') throw new Error('Nothing is undecided')
      setCapture(payment, paid ? 'COMPLETED' : 'DECLINED')
    },
  } satisfies Record<string, Action<PaypalPayment>>

  const announce: Announcements<PaypalPayment> = {
    refund(payment, refund) {
      const resource = refundOf(payment, refund, url)
      emit(payment, { event_type: REFUND_EVENTS[refund.state], resource_type: 'refund', resource })
    },
    dispute(payment, dispute, { holds = false }) {
      payment.isOnHold = holds
      emit(payment, {
        event_type: `CUSTOMER.DISPUTE.${dispute.state === 'open' ? 'CREATED' : 'RESOLVED'}`,
        resource_type: 'dispute',
        resource: disputeOf(payment, dispute),
      })
    },
    invention: announceApproval,
  }

  return { actions, announce, setCapture }
}
