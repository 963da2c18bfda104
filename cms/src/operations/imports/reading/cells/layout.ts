import type { VariantFieldName } from '@vitrina/shared/catalog/variant-fields'
import type { ImportField, LayoutName } from '@vitrina/shared/operations/import-fields'
import type {
  ImportPicture,
  ImportVariant,
  TimedSale,
} from '@vitrina/shared/operations/import-item'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { TableLayout } from '../table/table-kind'
import type { OptionCells } from './read-options'
import type { WeightUnit } from './read-weight'
import type { Cell, GivenCells, Sheet } from './sheet'

export type Prices = Pick<ImportVariant, 'price' | 'compareAtPrice' | 'sale'>

export type SaleDates = Omit<TimedSale, 'percent'>

/** Null when untracked, undefined where the file doesn't say, and `sold` where it says so in words. */
export type Units = ImportVariant['stock'] | 'sold'

export interface VariantRow extends Row {
  /** Where its stock cell counts for several variants together. */
  share?: { place: number; among: number }
  given?: GivenCells
}

/** The rows of one product. */
export interface Group {
  handle: string
  /** False where the handle is only made from the name. */
  hasHandle: boolean
  /** Whatever its own cells say. */
  isHidden?: boolean
  /** The one with the product's own cells. */
  first: Row
  rows: Row[]
  /** Those that are variants. */
  variants: VariantRow[]
}

/** One way of laying out a catalogue in a table. */
export interface Layout extends TableLayout<ImportField> {
  name: LayoutName
  /** Its text is kept as it is, where another layout's is tidied. */
  isVerbatim?: boolean
  /** A person typed it, so its cells may mean more or less than they say. */
  isHomeMade?: boolean
  /** It writes "&" as "&amp;". */
  hasEntities?: boolean
  /** Its handles are codes, and its shop's links were made from the names. */
  linksByName?: boolean
  /** Where neither the header nor the cell names one. */
  weightUnit?: WeightUnit
  /** A variant that leaves one of these blank has its product's. */
  inherited?: VariantFieldName[]
  /** The columns that it reads by their headers, which have no field. */
  otherColumns?: (sheet: Sheet) => number[]
  /** Null stands for a product that is left out. */
  group: (rows: Row[], sheet: Sheet) => Promise<(Group | null)[]>

  // Where a layout departs from the usual way of reading a product:
  description?: (html: string) => RichText | null
  searchText?: (text: string, name: string) => string
  visible?: (row: Row, sheet: Sheet) => boolean | undefined
  optionCells?: (row: Row, sheet: Sheet) => OptionCells[]
  stock?: (row: Row, group: Group, sheet: Sheet) => Units
  prices?: (row: Row, product: Row, sheet: Sheet) => Prices
  /** Where a cell may list several. */
  categories?: (row: Row, sheet: Sheet) => string[]
  /** Null for a sale price that doesn't count. */
  saleDates?: (row: Row, sheet: Sheet) => SaleDates | null
  /** `color` is that of the row's variant. */
  pictures?: (cell: Cell, color: string | undefined) => ImportPicture[]
}
