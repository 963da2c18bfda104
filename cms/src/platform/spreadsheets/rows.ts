import type { Cell } from '@vitrina/shared/platform/csv'

export const MAX_COLUMNS = 1000

/** Of a file that is being written. The first is its header. */
export type OutgoingRows = AsyncIterable<Cell[]> | Iterable<Cell[]>

export interface Row {
  /** As a spreadsheet numbers it: a cell with line breaks still takes one row. */
  number: number
  /** Without white space at either end. */
  cells: string[]
  /** By column, the cells that a workbook holds as numbers, which need no decimal mark. */
  values?: Record<number, number>
}

export type Unreadable =
  | 'tooLarge'
  | 'tooManyRows'
  | 'tooManyCells'
  | 'unpacksTooLarge'
  | 'unclosedQuote'
  | 'damagedWorkbook'
  | 'oldExcel'
  | 'openDocument'
  | 'appleNumbers'
  | 'archive'
  | 'notText'
  | 'unknownLayout'
  | 'empty'

/** A fault after which nothing more of the file can be trusted. */
export class UnreadableFile extends Error {
  constructor(
    readonly code: Unreadable,
    readonly details: { row?: number; limit?: number } = {},
  ) {
    super(code)
  }
}
