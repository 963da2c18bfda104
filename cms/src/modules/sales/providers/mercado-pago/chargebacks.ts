import { z } from 'zod'
import { decimalAmount } from '../contract/ask-provider'
import { nullIfMissing, type DisputeReport, type ProviderEvent } from '../contract/provider'
import { accountSchema, type AskMercadoPago } from './mercado-pago-client'

const caseSchema = z.object({
  payments: z.array(z.coerce.string()).nullish(),
  amount: z.coerce.string().pipe(decimalAmount).optional().catch(undefined),
  coverage_applied: z.boolean().nullish(),
})

async function readCase(
  ask: AskMercadoPago,
  id: string,
): Promise<z.output<typeof caseSchema> | null> {
  const headers = { 'X-Caller-Id': (await ask('/users/me', accountSchema)).id }
  const path = `/v1/chargebacks/${encodeURIComponent(id)}`
  return ask(path, caseSchema, { headers }).catch(nullIfMissing)
}

/** Its documents give `settled` and `reimbursed` opposite meanings, so only the case's coverage decides. */
export async function lookAtChargeback(
  ask: AskMercadoPago,
  id: string,
): Promise<DisputeReport | null> {
  const found = await readCase(ask, id)
  if (!found) return null
  const { coverage_applied: isCovered, amount } = found
  const outcome = typeof isCovered === 'boolean' ? (isCovered ? 'won' : 'lost') : null
  return { reference: id, outcome, amount }
}

/** A case names its payment by an id that no order shows, and that payment has our own reference. */
export async function chargebackEvent(ask: AskMercadoPago, id: string): Promise<ProviderEvent> {
  const [paymentId] = (await readCase(ask, id))?.payments ?? []
  if (!paymentId) return { names: [] }
  const schema = z.object({ external_reference: z.string().nullish() })
  const payment = await ask(`/v1/payments/${encodeURIComponent(paymentId)}`, schema).catch(
    nullIfMissing,
  )
  const [, number, key] = /^(\d{1,15})-(\w+)$/.exec(payment?.external_reference ?? '') ?? []
  return key ? { names: [key], orderNumber: Number(number), disputed: true } : { names: [] }
}
