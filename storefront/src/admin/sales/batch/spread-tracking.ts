import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'

/** A shorter run of characters is one group of a number, as in "1234 5678 9012". */
const SHORTEST_NUMBER = 8

type Spread = {
  /** By order number. */
  tracking: Record<number, string>
  /** How many of the pasted ones found no order. */
  leftOver: number
}

function splitRow(row: string): string[] {
  return row.split(/[\t,;]/).flatMap((cell) => {
    const words = cell.trim().split(/\s+/)
    return words.every((word) => word.length >= SHORTEST_NUMBER) ? words : cell.trim() || []
  })
}

const isLongNumber = (cell: string): boolean =>
  cell.length >= SHORTEST_NUMBER && /^[\w -]+$/.test(cell)

/** Among a spreadsheet's cells. Empty if none has a digit, and null if it could be several. */
function numberIn(line: string): string | null {
  const cells = line.split(/[\t,;]/).flatMap((cell) => (/\d/.test(cell) ? cell.trim() : []))
  const likely = cells.length > 1 ? cells.filter(isLongNumber) : [cells[0] ?? '']
  return likely.length === 1 ? (likely[0] ?? null) : null
}

/** "1001 ⇥ 8055…", as a spreadsheet's columns give it. */
function namedIn(line: string, orders: number[]): [number, string | null][] {
  const [, order, rest = ''] = /^#?(\d{4,7})(?:[\t,;:]\s*|\s+(?=\S{8,}$))(\S.*)$/.exec(line) ?? []
  const tracking = numberIn(rest)
  const isNamed = order && (orders.includes(Number(order)) || isLongNumber(tracking ?? ''))
  return isNamed ? [[Number(order), tracking]] : []
}

/**
 * Deals a pasted column or row of tracking numbers to the orders, from the one that it was pasted
 * into. Lines that start with an order's number go to that order. Null for a single number.
 */
export function spreadTracking(
  pasted: string,
  orders: number[],
  from: number,
): Spread | 'unclear' | null {
  const lines = stripInvisible(pasted)
    .trim()
    .split(/\r\n|[\r\n]/)
    .map((line) => line.trim())
  const [first = '', ...rest] = lines
  const named = lines.flatMap((line) => namedIn(line, orders))
  // A heading has no digit. Below it, an empty cell keeps its order's place.
  const numbers =
    rest.length > 0 ? (/\d/.test(first) ? lines : rest).map(numberIn) : splitRow(first)
  if (named.length === 0 && rest.length === 0 && numbers.length < 2) return null

  const takers = orders.slice(orders.indexOf(from))
  const dealt = named.length > 0 ? named : numbers.map((text, at) => [takers[at], text] as const)
  const spread: Spread = { tracking: {}, leftOver: 0 }
  for (const [order, tracking] of dealt) {
    if (tracking === null) return 'unclear'
    if (order && orders.includes(order)) spread.tracking[order] = tracking
    else spread.leftOver++
  }
  return spread
}
