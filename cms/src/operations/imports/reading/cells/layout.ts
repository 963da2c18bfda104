import type { ImportField, LayoutName } from '@vitrina/shared/operations/import-fields'
import type { ImportPicture } from '@vitrina/shared/operations/import-item'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { TableLayout } from '../table/table-kind'
import type { OptionCells } from './read-options'
import type { Cell, Sheet } from './sheet'

/** The rows of one product. */
export interface Group {
  handle: string
  /** The one with the product's own cells. */
  first: Row
  rows: Row[]
  /** Those that are variants. */
  variants: Row[]
}

/** One way of laying out a catalogue in a table. */
export interface Layout extends TableLayout<ImportField> {
  name: LayoutName
  /** Its text is kept as it is, where another layout's is tidied. */
  isVerbatim?: boolean
  /** A category cell may list several, with commas. */
  listsCategories?: boolean
  /** Null stands for a product that is left out. */
  group: (rows: Row[], sheet: Sheet) => Promise<(Group | null)[]>

  // Where a layout departs from the usual way of reading a product:
  description?: (html: string) => RichText | null
  visible?: (row: Row, sheet: Sheet) => boolean | undefined
  optionCells?: (row: Row, sheet: Sheet) => OptionCells[]
  stock?: (row: Row, group: Group, sheet: Sheet) => number | null | undefined
  isOnSale?: (row: Row, sheet: Sheet) => boolean
  /** `color` is that of the row's variant. */
  pictures?: (cell: Cell, color: string | undefined) => ImportPicture[]
}
