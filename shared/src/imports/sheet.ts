import { LOCALES, type Locale } from '../i18n/locales'
import type { Row } from '../spreadsheets/rows'
import type { ImportColumn } from './import-catalog'
import type { ImportField, TextField } from './import-fields'
import type { Layout } from './layouts/layout'
import type { DecimalMark } from './numbers'
import type { Complain, Place } from './problems'

export interface Cell extends Place {
  text: string
  /** Where a workbook holds the cell as a number. */
  value?: number
  decimal?: DecimalMark
}

/** The cells of one text that are not blank, each with its language. */
export type Texts = [Locale, Cell][]

interface Reading {
  layout: Layout
  columns: ImportColumn[]
  /** Of the columns that don't name their language. */
  locale: Locale
  /** By column. */
  decimals: (DecimalMark | undefined)[]
  complain: Complain
}

/** A table's cells by field, and what is needed to read them. */
export interface Sheet extends Reading {
  has: (field: ImportField) => boolean
  cellAt: (row: Row, column: number) => Cell
  /** An empty cell where the file has no such column. */
  cell: (row: Row, field: ImportField) => Cell
  texts: (row: Row, field: TextField) => Texts
  /** One of `texts`, or else the blank cell where it should be. */
  anyText: (row: Row, field: TextField) => Cell
}

export function openSheet(reading: Reading): Sheet {
  const { columns, decimals } = reading
  const positions = new Map(columns.map(({ field }, index) => [field, index]))

  function cellAt(row: Row, index: number): Cell {
    return {
      text: row.cells[index] ?? '',
      value: row.values?.[index],
      decimal: decimals[index],
      row: row.number,
      column: columns[index]?.header ?? null,
    }
  }

  function textCells(row: Row, field: TextField): Texts {
    const cells: Texts = []
    for (const locale of LOCALES) {
      const named = positions.get(`${field}.${locale}`)
      const plain = locale === reading.locale ? positions.get(field) : undefined
      const index = named !== undefined && row.cells[named] ? named : (plain ?? named)
      if (index !== undefined) cells.push([locale, cellAt(row, index)])
    }
    return cells
  }

  return {
    ...reading,
    cellAt,
    has: (field) => positions.has(field),
    cell: (row, field) => cellAt(row, positions.get(field) ?? -1),
    texts: (row, field) => textCells(row, field).filter(([, cell]) => cell.text),
    anyText: (row, field) => {
      const cells = textCells(row, field).map(([, cell]) => cell)
      return cells.find((cell) => cell.text) ?? cells[0] ?? cellAt(row, -1)
    },
  }
}
