import { MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { countUnits } from '@vitrina/shared/sales/count-units'
import type { CounterLine } from '@vitrina/shared/sales/counter-schemas'
import type { CounterProduct, CounterVariant } from '@vitrina/shared/sales/counter-views'
import { customItemId, isCustomItem, NO_PRODUCT } from '@vitrina/shared/sales/custom-items'
import type { ManualDiscount } from '@vitrina/shared/sales/totals'
import { useRef, useState } from 'react'
import { useScans, type Scans } from '~/admin/catalog/scanning/scans'

export type TicketLine = {
  product: CounterProduct
  variant: CounterVariant
  quantity: number
  discount?: ManualDiscount
}

export type Ticket = {
  lines: TicketLine[]
  scans: Scans
  /** How many of these variants it holds. */
  countOf: (variants: CounterVariant[]) => number
  add: (product: CounterProduct, variant: CounterVariant) => void
  addCustom: (item: NonNullable<CounterLine['custom']>) => void
  /** A quantity of 0 removes the line. */
  change: (variantId: string, changes: Partial<Pick<TicketLine, 'quantity' | 'discount'>>) => void
}

export function requestLine({ product, variant, quantity, discount }: TicketLine): CounterLine {
  const line = { variantId: variant.id, quantity, ...(discount && { discount }) }
  return isCustomItem(line)
    ? { ...line, custom: { name: product.name, price: variant.price } }
    : line
}

export function useTicket(): Ticket {
  const [lines, showLines] = useState<TicketLine[]>([])
  // Two scans may be answered before the next render.
  const latest = useRef(lines)
  const customItems = useRef(0)
  const scans = useScans()

  function setLines(changed: TicketLine[]): void {
    latest.current = changed.filter((line) => line.quantity > 0)
    showLines(latest.current)
  }

  function countOf(variants: CounterVariant[]): number {
    const held = latest.current.filter(({ variant }) =>
      variants.some(({ id }) => id === variant.id),
    )
    return countUnits(held)
  }

  const change: Ticket['change'] = (variantId, changes) =>
    setLines(
      latest.current.map((line) =>
        line.variant.id === variantId ? { ...line, ...changes } : line,
      ),
    )

  function add(product: CounterProduct, variant: CounterVariant): void {
    const held = countOf([variant])
    if (held > 0) change(variant.id, { quantity: held + 1 })
    else setLines([...latest.current, { product, variant, quantity: 1 }])
  }

  const addCustom: Ticket['addCustom'] = ({ name, price }) => {
    const id = customItemId(++customItems.current)
    const variant = { id, name: '', price, stock: null, available: MAX_LINE_QUANTITY }
    const plain = { picture: null, priceVaries: false, visible: true }
    add({ ...plain, id: NO_PRODUCT, name, price, variants: [variant] }, variant)
  }

  return { lines, scans, countOf, add, addCustom, change }
}
