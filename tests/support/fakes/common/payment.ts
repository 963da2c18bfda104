export interface Fault {
  /** `error` answers 500, `refuse` 400, `hang` never; `lose` does the work and drops the line. */
  kind: 'error' | 'refuse' | 'hang' | 'lose'
  /** Limits it to the calls whose method and path, or whose route's alias, contain this. */
  only?: string
}

export interface Refund {
  id: string
  amount: number
  state: 'pending' | 'done' | 'failed'
  /** The caller's own name for it, where the provider keeps one. */
  key?: string
}

export interface Dispute {
  id: string
  amount: number
  state: 'open' | 'won' | 'lost'
  openedAt: string
}

/** What every fake holds about a payment. Amounts are in centavos, and currencies in capitals. */
export interface Payment<Event = unknown> {
  id: string
  /** The id that refunds are made against. */
  charge: string
  amount: number
  currency: string
  orderNumber: number
  returnUrl: string
  cancelUrl: string
  refunds: Refund[]
  dispute: Dispute | null
  events: Event[]
  reads: number
  held: boolean
  slowRefunds: boolean
  isInvented: boolean
  fault: Fault | null
}

export function untouched() {
  return {
    ...{ refunds: [], dispute: null, events: [], reads: 0 },
    ...{ held: false, slowRefunds: false, isInvented: false, fault: null },
  } satisfies Partial<Payment>
}

function sumOfRefunds({ refunds }: Payment, ...states: Refund['state'][]): number {
  return refunds.reduce((sum, { state, amount }) => sum + (states.includes(state) ? amount : 0), 0)
}

export const refunded = (payment: Payment) => sumOfRefunds(payment, 'done')

export function refundable(payment: Payment): number {
  const lost = payment.dispute?.state === 'lost' ? payment.dispute.amount : 0
  return payment.amount - lost - sumOfRefunds(payment, 'done', 'pending')
}

export function addRefund(payment: Payment, details: Omit<Refund, 'state'>): Refund {
  const refund: Refund = { ...details, state: payment.slowRefunds ? 'pending' : 'done' }
  payment.refunds.push(refund)
  return refund
}
