import { excerpt } from '@vitrina/shared/operations/problems'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { hasRoomFor } from './expand-row'
import type { VariantRow } from './layout'
import { isBlank } from './read-cells'
import { hasOptionValue } from './read-options'
import type { Cell, Sheet } from './sheet'
import { isOffSale } from './stock-words'

/** A lone text, such as BLUSAS. Above rows that have no name, it is their product's instead. */
function headingOf(row: Row, next: Row | undefined, sheet: Sheet): Cell | undefined {
  const [column, other] = row.cells.flatMap((text, at) => (text ? at : []))
  if (column === undefined || other !== undefined) return undefined
  if (hasOptionValue(row, sheet)) return undefined
  const cell = sheet.cellAt(row, column)
  const isAboveProduct = next && sheet.anyText(next, 'name').text !== ''
  const isShouted = /\p{Lu}/u.test(cell.text) && !/[\p{Ll}\d]/u.test(cell.text)
  return isAboveProduct && (isShouted || isOffSale(cell.text)) ? cell : undefined
}

/** A column for each size holds that size's stock, and is blank where there is no such size. */
function bySize(row: VariantRow, sheet: Sheet): VariantRow[] {
  const counts = sheet.cells(row, 'sizeStock').filter((cell) => !isBlank(cell))
  if (counts.length === 0 || !hasRoomFor(row, counts.length, sheet)) return [row]
  return counts.map((stock) => {
    const size = { ...stock, text: (stock.column ?? '').replace(/^talla /i, ''), value: undefined }
    return { ...row, given: { ...row.given, size, stock } }
  })
}

/** An owner's rows as one for each variant, without the headings between them. */
export async function unfoldRows(rows: Row[], sheet: Sheet): Promise<VariantRow[]> {
  const unfolded: VariantRow[] = []
  let heading: Cell | undefined
  for (const [index, row] of rows.entries()) {
    const found = headingOf(row, rows[index + 1], sheet)
    if (found) {
      heading = found
      sheet.complain('headingRow', found, { value: excerpt(found.text) })
      continue
    }
    // What stands under VENDIDOS is sold.
    const remarks = heading && isOffSale(heading.text) && { ...heading, row: row.number }
    unfolded.push(...bySize(remarks ? { ...row, given: { remarks } } : row, sheet))
    await breathe()
  }
  return unfolded
}
