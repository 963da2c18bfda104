import { MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { MAX_CELLS, MAX_ROWS } from '../table/open-table'
import type { VariantRow } from './layout'
import { perSheet, type Sheet } from './sheet'

/** One option's values, each as the texts that it puts in a row, by column. */
export type Choices = Record<number, string>[]

/** What has been added counts towards a file's limits, or a small one could fill the memory. */
const addedTo = perSheet(() => ({ rows: 0, cells: 0 }))

export function withCells(row: VariantRow, texts: Record<number, string>): VariantRow {
  const cells = Object.assign([...row.cells], texts)
  const values = Object.entries(row.values ?? {}).filter(([column]) => !(column in texts))
  return { ...row, cells, values: Object.fromEntries(values) }
}

/** Whether a row may become so many. If not, it has been complained of. */
export function hasRoomFor(row: Row, among: number, sheet: Sheet): boolean {
  const added = addedTo(sheet)
  const place = { row: row.number, column: null }
  if (among > MAX_VARIANTS) {
    sheet.complain('tooManyVariants', place, { limit: MAX_VARIANTS })
    return false
  }
  added.rows += among
  added.cells += among * row.cells.length
  if (added.rows > MAX_ROWS || added.cells > MAX_CELLS) {
    sheet.complain('tooManyRows', place, { limit: MAX_ROWS })
    return false
  }
  return true
}

/** A row for each combination. They share the first one's stock, which is never multiplied. */
export function expandRow(row: Row, options: Choices[], sheet: Sheet): VariantRow[] {
  const among = options.reduce((count, choices) => count * choices.length, 1)
  if (!hasRoomFor(row, among, sheet)) return [row]
  return options
    .reduce<Choices>(
      (combinations, choices) =>
        combinations.flatMap((texts) => choices.map((choice) => ({ ...texts, ...choice }))),
      [{}],
    )
    .map((texts, index) => ({ ...withCells(row, texts), share: { place: index, among } }))
}
