import { parsePesos } from '@vitrina/shared/platform/pesos'
import { sum } from '@vitrina/shared/platform/sum'
import { TENDERS, type Tender } from '@vitrina/shared/sales/tenders'

/** As typed. `parts` is null until the seller splits the payment. */
export type TypedPayment = { parts: Partial<Record<Tender, string>> | null; received: string }

export const IN_ONE: TypedPayment = { parts: null, received: '' }

export interface Payment {
  /** The chosen tender's part is first, and is what the others leave. None is empty. */
  parts: { tender: Tender; amount: number }[]
  rest: number
  /** Null unless some of it is in cash, and the seller said how much she was handed. */
  cashReceived: number | null
  change: number
  cash: number
  /** The field that stands in the way. */
  problem: Tender | 'received' | null
}

export function splitPayment(total: number, chosen: Tender, typed: TypedPayment): Payment {
  const others = TENDERS.filter((tender) => tender !== chosen && typed.parts?.[tender]?.trim()).map(
    (tender) => ({ tender, amount: parsePesos(typed.parts?.[tender] ?? '') ?? NaN }),
  )
  const rest = total - sum(others.map(({ amount }) => amount || 0))
  const parts = [{ tender: chosen, amount: rest }, ...others].filter(({ amount }) => amount > 0)
  const cash = parts.find(({ tender }) => tender === 'cash')?.amount ?? 0
  const cashReceived = cash > 0 && typed.received.trim() ? (parsePesos(typed.received) ?? 0) : null
  const change = (cashReceived ?? cash) - cash

  const wrong = rest < 0 ? others.at(-1) : others.find(({ amount }) => Number.isNaN(amount))
  const problem = wrong?.tender ?? (change < 0 ? 'received' : null)
  return { parts, rest, cash, cashReceived, change, problem }
}
