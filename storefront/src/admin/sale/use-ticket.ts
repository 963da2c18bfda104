import type { SaleProduct, SaleVariant } from '@vitrina/shared/counter/sale-views'
import { sum } from '@vitrina/shared/money/sum'
import { useState } from 'react'

export type TicketLine = { product: SaleProduct; variant: SaleVariant; quantity: number }

export type Ticket = {
  lines: TicketLine[]
  /** How many of these variants it holds. */
  countOf: (variants: SaleVariant[]) => number
  add: (product: SaleProduct, variant: SaleVariant) => void
  /** 0 removes the line. */
  setQuantity: (variantId: string, quantity: number) => void
}

export function useTicket(): Ticket {
  const [lines, setLines] = useState<TicketLine[]>([])

  function countOf(variants: SaleVariant[]): number {
    const held = lines.filter(({ variant }) => variants.some(({ id }) => id === variant.id))
    return sum(held.map((line) => line.quantity))
  }

  function setQuantity(variantId: string, quantity: number): void {
    const changed = lines.map((line) =>
      line.variant.id === variantId ? { ...line, quantity } : line,
    )
    setLines(changed.filter((line) => line.quantity > 0))
  }

  function add(product: SaleProduct, variant: SaleVariant): void {
    const held = countOf([variant])
    if (held > 0) setQuantity(variant.id, held + 1)
    else setLines([...lines, { product, variant, quantity: 1 }])
  }

  return { lines, countOf, add, setQuantity }
}
