import type { ImportItem } from './import-item'
import type { DecimalMark } from './numbers'
import type { Complain } from './problems'
import type { Table } from './read-table'

/** One way of laying out a catalogue in a table. */
export interface Layout {
  name: string
  isHeader: (cells: string[]) => boolean
  /** `decimal` is the owner's choice of mark. Without it, the price columns decide. */
  readItems: (table: Table, complain: Complain, decimal?: DecimalMark) => ImportItem[]
}
