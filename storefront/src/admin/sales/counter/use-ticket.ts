import { sum } from '@vitrina/shared/platform/sum'
import type { CounterProduct, CounterVariant } from '@vitrina/shared/sales/counter-views'
import { useState } from 'react'

export type TicketLine = { product: CounterProduct; variant: CounterVariant; quantity: number }

export type Ticket = {
  lines: TicketLine[]
  /** How many of these variants it holds. */
  countOf: (variants: CounterVariant[]) => number
  add: (product: CounterProduct, variant: CounterVariant) => void
  /** 0 removes the line. */
  setQuantity: (variantId: string, quantity: number) => void
}

export function useTicket(): Ticket {
  const [lines, setLines] = useState<TicketLine[]>([])

  function countOf(variants: CounterVariant[]): number {
    const held = lines.filter(({ variant }) => variants.some(({ id }) => id === variant.id))
    return sum(held.map((line) => line.quantity))
  }

  function setQuantity(variantId: string, quantity: number): void {
    const changed = lines.map((line) =>
      line.variant.id === variantId ? { ...line, quantity } : line,
    )
    setLines(changed.filter((line) => line.quantity > 0))
  }

  function add(product: CounterProduct, variant: CounterVariant): void {
    const held = countOf([variant])
    if (held > 0) setQuantity(variant.id, held + 1)
    else setLines([...lines, { product, variant, quantity: 1 }])
  }

  return { lines, countOf, add, setQuantity }
}
