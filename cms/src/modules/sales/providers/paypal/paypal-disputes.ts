import type { DisputeOutcome } from '@vitrina/shared/sales/ledger'
import { z } from 'zod'
import { decimalAmount } from '../contract/ask-provider'
import type { DisputeReport } from '../contract/provider'
import type { AskPaypal } from './paypal-client'

const DISPUTES = '/v1/customer/disputes'

/** With a payout, PayPal pays the buyer itself. */
const OUTCOMES: Record<string, DisputeOutcome> = {
  RESOLVED_SELLER_FAVOUR: 'won',
  RESOLVED_WITH_PAYOUT: 'won',
  CANCELED_BY_BUYER: 'won',
  DENIED: 'won',
  RESOLVED_BUYER_FAVOUR: 'lost',
  ACCEPTED: 'lost',
}

const listSchema = z.object({
  items: z
    .array(z.object({ dispute_id: z.string(), create_time: z.string().default('') }))
    .default([]),
})

const money = z.object({ value: decimalAmount }).optional()
const disputeSchema = z.object({
  status: z.string(),
  dispute_amount: money,
  dispute_outcome: z
    .object({ outcome_code: z.string().default(''), amount_refunded: money })
    .optional(),
})

/** The list doesn't say how a dispute ended, so the latest is read by itself. */
export async function lookAtPaypalDispute(
  askPaypal: AskPaypal,
  capture: string,
): Promise<DisputeReport | null> {
  const { items } = await askPaypal(`${DISPUTES}?disputed_transaction_id=${capture}`, listSchema)
  const latest = items.toSorted((a, b) => a.create_time.localeCompare(b.create_time)).at(-1)
  if (!latest) return null

  const reference = latest.dispute_id
  const {
    status,
    dispute_amount,
    dispute_outcome: ending,
  } = await askPaypal(`${DISPUTES}/${reference}`, disputeSchema)
  const outcome = (status === 'RESOLVED' && OUTCOMES[ending?.outcome_code ?? '']) || null
  return { reference, outcome, amount: (ending?.amount_refunded ?? dispute_amount)?.value }
}
