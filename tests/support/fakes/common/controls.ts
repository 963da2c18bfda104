import { z } from 'zod'
import { addRefund, refundable, type Fault, type Payment } from './payment'
import { actionOptions, type Action, type Provider } from './provider'

const changes = z
  .strictObject({
    amount: z.int(),
    currency: z.string().toUpperCase(),
    events: z.tuple([]),
    slowRefunds: z.boolean(),
  })
  .partial()

const sending = z.strictObject({
  times: z.int().default(1),
  reversed: z.boolean().default(false),
  forged: z.boolean().default(false),
  /** Only the latest event. */
  last: z.boolean().default(false),
})

const fault = z
  .strictObject({ kind: z.enum(['error', 'refuse', 'hang', 'lose']), only: z.string() })
  .partial()

export function readFault(input: unknown): Fault | null {
  const { kind, only } = fault.parse(input)
  return kind ? { kind, only } : null
}

/** What happens to a payment alike at every provider. */
function commonActions<Held extends Payment>(
  provider: Provider<Held>,
): Record<string, Action<Held>> {
  const { announce } = provider
  return {
    refund(payment, { amount = refundable(payment) }) {
      if (!provider.describe(payment).isCharged || amount > refundable(payment))
        throw new Error('There is not that much to refund')
      announce.refund(payment, addRefund(payment, { id: provider.newRefundId(), amount }))
    },
    settleRefund(payment, { done = true }) {
      const refund = payment.refunds.at(-1)
      if (!refund) throw new Error('There is no refund')
      refund.state = done ? 'done' : 'failed'
      announce.refund(payment, refund)
    },
    dispute(payment, options) {
      if (!provider.describe(payment).isCharged) throw new Error('Nothing was charged')
      const amount = options.amount ?? payment.amount
      const openedAt = new Date().toISOString()
      payment.dispute = { id: provider.newDisputeId(), amount, state: 'open', openedAt }
      announce.dispute(payment, payment.dispute, options)
    },
    decide(payment, { won, amount }) {
      const { dispute } = payment
      if (!dispute || won === undefined) throw new Error('It takes a dispute, and `won`')
      dispute.state = won ? 'won' : 'lost'
      dispute.amount = amount ?? dispute.amount
      announce.dispute(payment, dispute, {})
    },
    /** The one deliberate break of the specifications: a status that none of them has. */
    invent(payment) {
      payment.isInvented = true
      announce.invention(payment)
    },
  }
}

/** Runs a test's control on a payment. Gives the shop's statuses for `send`, or else the payment. */
export function controller<Held extends Payment>(
  provider: Provider<Held>,
  send: (event: Held['events'][number], isForged: boolean) => Promise<number | undefined>,
) {
  const common = commonActions(provider)
  const own: Record<string, Action<Held>> = provider.actions

  function act(payment: Held, name: string, input: unknown) {
    const action = own[name] ?? common[name]
    if (!action) throw new Error(`There is no control called ${name}`)
    if (own[name]) payment.isInvented = false
    action(payment, actionOptions.parse(input))
  }

  return async function control(payment: Held, name: string, input: unknown) {
    if (name === 'send') {
      const { times, reversed, forged, last } = sending.parse(input)
      const chosen = payment.events.slice(last ? -1 : 0)
      const events = reversed ? chosen.toReversed() : chosen
      const copies = Array.from({ length: times }, () => events).flat()
      return Promise.all(copies.map((event) => send(event, forged)))
    }
    if (name === 'hold') payment.held = true
    else if (name === 'fault') payment.fault = readFault(input)
    else if (name === 'change') Object.assign(payment, changes.parse(input))
    else if (name !== 'show') act(payment, name, input)
    return { ...payment, ...provider.describe(payment) }
  }
}
