import type { ChangeRequest } from '@vitrina/shared/sales/action-schemas'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { spread } from '@vitrina/shared/sales/totals'
import { invalidField } from '../../../platform/http/refusal'
import { orderLine, type OrderLine } from '../pricing/order-line'

type Removal = ChangeRequest['remove'][number]
type RemovedLine = OrderLine & Pick<Removal, 'restock' | 'reason'>

/** Variants as they are sold today, by id. */
type Catalog = Map<string, Omit<OrderLine, 'quantity' | 'discount' | 'total'>>

export interface PricedChange {
  /** What the order has afterwards. */
  lines: OrderLine[]
  removed: RemovedLine[]
  added: OrderLine[]
}

function sized<Line extends Pick<OrderLine, 'unitPrice'>>(
  line: Line,
  quantity: number,
  discount: number,
): Line & Pick<OrderLine, 'quantity' | 'discount' | 'total'> {
  return { ...line, quantity, discount, total: line.unitPrice * quantity - discount }
}

/** Takes up to `wanted` units out of one of the pool's lines, with their share of its discount. */
function takeFrom(pool: OrderLine[], line: OrderLine, wanted: number): OrderLine {
  const quantity = Math.min(wanted, line.quantity)
  const left = line.quantity - quantity
  const [share = 0, kept = 0] = spread(line.discount, [quantity, left])
  pool.splice(pool.indexOf(line), 1, ...(left > 0 ? [sized(line, left, kept)] : []))
  return sized(orderLine(line), quantity, share)
}

/** Takes units from the matching lines of the pool, the newest first. It may find fewer. */
function takeUnits(
  pool: OrderLine[],
  wanted: number,
  matches: (line: OrderLine) => boolean,
): OrderLine[] {
  const line = wanted > 0 && pool.findLast(matches)
  if (!line) return []
  const part = takeFrom(pool, line, wanted)
  return [part, ...takeUnits(pool, wanted - part.quantity, matches)]
}

const costsLike =
  (line: OrderLine) =>
  ({ variantId, unitPrice, discount, quantity, cost = null }: OrderLine): boolean =>
    variantId === line.variantId &&
    unitPrice === line.unitPrice &&
    cost === (line.cost ?? null) &&
    discount * line.quantity === line.discount * quantity

/** Units share a line only if they cost the same, so that each comes back at what was paid for it. */
export function joinLines(lines: OrderLine[], line: OrderLine): OrderLine[] {
  const twin = lines.find(costsLike(line))
  if (!twin) return [...lines, line]
  const joined = sized(twin, twin.quantity + line.quantity, twin.discount + line.discount)
  return lines.with(lines.indexOf(twin), joined)
}

/** The lines as they were before these joined them. */
export function unjoinLines(before: OrderLine[], joined: OrderLine[]): OrderLine[] {
  const lines = [...before]
  for (const line of joined) takeUnits(lines, line.quantity, costsLike(line))
  return lines
}

/**
 * Units leave at what was paid for them, and come at today's price. But another variant of a
 * product that is leaving, at the same list price then or now, takes over its price and discount.
 */
export function priceChange(
  before: OrderLine[],
  { remove, add }: Pick<ChangeRequest, 'remove' | 'add'>,
  catalog: Catalog,
): PricedChange {
  const lines = [...before]
  const removed = remove.flatMap(({ variantId, quantity, restock, reason }, index) => {
    const parts = takeUnits(lines, quantity, (line) => line.variantId === variantId)
    if (countUnits(parts) < quantity)
      throw invalidField(`remove.${index}.quantity`, 'orderProblem.notInOrder')
    return parts.map((part) => ({ ...part, restock, reason }))
  })

  const exchangeable: OrderLine[] = [...removed]
  const added = add.flatMap(({ variantId, quantity }, index) => {
    const today = catalog.get(variantId)
    if (!today) throw invalidField(`add.${index}.variantId`, 'orderProblem.notSold')
    const isLike = (line: OrderLine): boolean =>
      line.productId === today.productId &&
      [line.unitPrice, catalog.get(line.variantId)?.unitPrice].includes(today.unitPrice)

    const swapped = takeUnits(exchangeable, quantity, isLike).map(
      ({ unitPrice, saleId, listPrice, quantity, discount }) =>
        sized({ ...today, unitPrice, saleId, listPrice }, quantity, discount),
    )
    const more = quantity - countUnits(swapped)
    return [...swapped, ...(more > 0 ? [sized(today, more, 0)] : [])].map(orderLine)
  })
  return { lines: added.reduce(joinLines, lines), removed, added }
}
