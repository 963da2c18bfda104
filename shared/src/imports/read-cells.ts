import { isAmount } from '../money/pesos'
import { MAX_STOCK } from '../stock/stock-schemas'
import { fold } from '../text/slugify'
import type { Cell } from './columns'
import { readNumber, type DecimalMark } from './numbers'
import { excerpt, type Complain } from './problems'

export interface Reading {
  decimal: DecimalMark | undefined
  complain: Complain
}

const YES = ['true', 'verdadero', 'yes', 'y', 'si', '1', 'active', 'activo']
const NO = [
  'false',
  'falso',
  'no',
  'n',
  '0',
  'draft',
  'borrador',
  'archived',
  'archivado',
  'unlisted',
]

export function isBlank({ text }: Cell): boolean {
  return /^[-–—]?$/.test(text)
}

/** In centavos. Null for a blank cell, and for one that it has complained of. */
export function readPrice(cell: Cell, { decimal, complain }: Reading): number | null {
  if (isBlank(cell)) return null
  const pesos = readNumber(cell.text, decimal)
  if (typeof pesos === 'number') {
    const centavos = Math.round(pesos * 100)
    // Spreadsheets may save 19.99 as 19.989999999999998, but 19.995 is a mistake.
    if (isAmount(centavos) && Math.abs(pesos * 100 - centavos) < 0.001) return Math.abs(centavos)
  }
  const values = { value: excerpt(cell.text), example: `1190${decimal ?? '.'}50` }
  complain(pesos === 'ambiguous' ? 'ambiguousNumber' : 'unreadablePrice', cell, values)
  return null
}

/** Null for a blank cell, which means untracked. */
export function readStock(cell: Cell, { decimal, complain }: Reading): number | null {
  if (isBlank(cell)) return null
  const units = readNumber(cell.text, decimal)
  const values = { value: excerpt(cell.text), limit: MAX_STOCK }
  if (typeof units !== 'number' || !Number.isInteger(units) || units > MAX_STOCK) {
    complain(units === 'ambiguous' ? 'ambiguousNumber' : 'unreadableStock', cell, values)
    return null
  }
  if (units < 0) complain('negativeStock', cell, values)
  return Math.max(0, units)
}

export function readFlag(cell: Cell, { complain }: Reading): boolean | undefined {
  const word = fold(cell.text)
  if (YES.includes(word)) return true
  if (NO.includes(word)) return false
  if (word) complain('unreadableFlag', cell, { value: excerpt(cell.text) })
  return undefined
}

/** One line of text, without the apostrophe or `="…"` that keeps a spreadsheet off "00169". */
export function readLine(cell: Cell, limit: number, { complain }: Reading): string {
  const text = cell.text
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[-+=@]|\d[^ ]*$)/, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  if (text.length > limit) complain('tooLong', cell, { limit })
  return text
}
