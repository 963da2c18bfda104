import { guardFormula } from './guard-formula'
import { toPesos } from './pesos'

export type Cell = string | number | { centavos: number } | null | undefined

/** Without it, Excel misreads the accents. */
export const BYTE_ORDER_MARK = '\uFEFF'

/** Text is always quoted: that is all CSV has to say that "02860" is not a number. */
function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell)
  if (!cell) return ''
  if (typeof cell === 'object') return toPesos(cell.centavos)
  return `"${guardFormula(cell).replaceAll('"', '""')}"`
}

export function csvLine(cells: Cell[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`
}
