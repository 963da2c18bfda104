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

/** "1001 ⇥ 8055…", as two columns of a spreadsheet give it. */
function namedIn(line: string): [number, string] | null {
  const [, number, tracking] = /^#?(\d{4,7})(?:[\t,;:]\s*|\s+(?=\S{8,}$))(\S.*)$/.exec(line) ?? []
  return number && tracking ? [Number(number), tracking] : null
}

/**
 * Deals a pasted column or row of tracking numbers to the orders, from the one that it was pasted
 * into. Lines that start with an order's number go to that order. Null for a single number.
 */
export function spreadTracking(pasted: string, orders: number[], from: number): Spread | null {
  const lines = stripInvisible(pasted)
    .trim()
    .split(/\r\n|[\r\n]/)
    .map((line) => line.trim())
  const named = lines.flatMap((line) => {
    const pair = namedIn(line)
    return pair ? [pair] : []
  })
  const known = named.filter(([number]) => orders.includes(number))
  if (known.length > 0)
    return { tracking: Object.fromEntries(known), leftOver: named.length - known.length }

  // In a column, an empty cell keeps its order's place.
  const numbers = lines.length > 1 ? lines : splitRow(lines[0] ?? '')
  if (numbers.length < 2) return null
  const takers = orders.slice(orders.indexOf(from)).slice(0, numbers.length)
  return {
    tracking: Object.fromEntries(takers.map((number, index) => [number, numbers[index] ?? ''])),
    leftOver: numbers.length - takers.length,
  }
}
