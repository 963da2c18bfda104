import type { Action, Announcements, Context } from '../common/provider'
import { chargeOf, disputeOf, refundOf, sessionOf, type StripePayment } from './objects'

const PLANS = [3, 6, 9, 12, 18, 24]
const LEAST_PER_MONTH = 100_00

export const now = () => Math.floor(Date.now() / 1000)

export function offersPlan(payment: StripePayment, months: number): boolean {
  const { offersMonths, method, currency, amount } = payment
  const qualifies = method === 'card' && currency === 'MXN' && amount >= months * LEAST_PER_MONTH
  return offersMonths === true && qualifies && PLANS.includes(months)
}

type Happening = 'completed' | 'expired' | 'async_payment_succeeded' | 'async_payment_failed'

export function stripeActions({ url, emit }: Context<StripePayment>) {
  function announceSession(payment: StripePayment, what: Happening) {
    emit(payment, { type: `checkout.session.${what}`, data: { object: sessionOf(payment, url) } })
  }

  const actions = {
    /** Pays by card, or takes an OXXO voucher. */
    pay(payment, { months, withInterest }) {
      if (withInterest || (months && !offersPlan(payment, months)))
        throw new Error('That plan was not offered')
      if (payment.status !== 'open') return
      const isCash = payment.method === 'oxxo'
      payment.status = 'complete'
      payment.intent = isCash ? 'requires_action' : 'succeeded'
      payment.voucherExpiry = isCash ? now() + payment.days * 86_400 : null
      payment.months = months ?? null
      payment.isDeclined = false
      announceSession(payment, 'completed')
    },
    decline(payment) {
      if (payment.status !== 'open') return
      payment.intent = 'requires_payment_method'
      payment.isDeclined = true
    },
    pend(payment): void {
      if (payment.method !== 'oxxo') throw new Error('Only an OXXO session can be left undecided')
      actions.pay(payment, {})
    },
    /** The voucher's date has passed, and OXXO has not yet said whether it was paid. */
    lapse(payment) {
      payment.intent = 'processing'
    },
    settle(payment, { paid = true }) {
      if (!payment.voucherExpiry) throw new Error('There is no voucher')
      payment.intent = paid ? 'succeeded' : 'requires_payment_method'
      announceSession(payment, paid ? 'async_payment_succeeded' : 'async_payment_failed')
    },
  } satisfies Record<string, Action<StripePayment>>

  const announce: Announcements<StripePayment> = {
    refund(payment, refund) {
      const data = { object: refundOf(payment, refund) }
      if (refund.state === 'failed') emit(payment, { type: 'refund.failed', data })
      else if (refund.state === 'done' && payment.slowRefunds)
        emit(payment, { type: 'refund.updated', data })
      else emit(payment, { type: 'charge.refunded', data: { object: chargeOf(payment) } })
    },
    dispute(payment, dispute) {
      const type = dispute.state === 'open' ? 'charge.dispute.created' : 'charge.dispute.closed'
      emit(payment, { type, data: { object: disputeOf(payment, dispute) } })
    },
    invention: (payment) => announceSession(payment, 'completed'),
  }

  return { actions, announce, announceSession }
}
