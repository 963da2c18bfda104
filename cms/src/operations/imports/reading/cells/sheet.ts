import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { ImportColumn } from '@vitrina/shared/operations/import-catalog'
import {
  TEXT_FIELDS,
  type ImportField,
  type TextField,
} from '@vitrina/shared/operations/import-fields'
import type { DecimalMark } from '@vitrina/shared/operations/numbers'
import type { Complain, Place } from '@vitrina/shared/operations/problems'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Layout } from './layout'

export interface Cell extends Place {
  text: string
  /** Where a workbook holds the cell as a number. */
  value?: number
  decimal?: DecimalMark
}

/** The cells of one text that are not blank, each with its language. */
export type Texts = [Locale, Cell][]

/** Cells that stand in for a row's own, where it says them in another way. */
export type GivenCells = Partial<Record<ImportField, Cell>>

type SheetRow = Row & { given?: GivenCells }

interface Reading {
  layout: Layout
  columns: ImportColumn[]
  rows: Row[]
  /** These two are the shop's. */
  timeZone: string
  currency: string
  /** The owner's choice for each category's text. */
  chosenCategories: Map<string, string>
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
  cell: (row: SheetRow, field: ImportField) => Cell
  /** For a field that may take several columns. */
  cells: (row: SheetRow, field: ImportField) => Cell[]
  texts: (row: Row, field: TextField) => Texts
  /** One of `texts`, or else the blank cell where it should be. */
  anyText: (row: Row, field: TextField) => Cell
}

/** Works something out once for each file. */
export function perSheet<Value>(compute: (sheet: Sheet) => Value): (sheet: Sheet) => Value {
  const known = new WeakMap<ImportColumn[], Value>()
  return (sheet) => {
    const value = known.get(sheet.columns) ?? compute(sheet)
    known.set(sheet.columns, value)
    return value
  }
}

export function openSheet(reading: Reading): Sheet {
  const { columns, decimals } = reading
  const positions = new Map(columns.map(({ field }, index) => [field, index]))
  const columnsOf = new Map(
    [...positions.keys()].map((field) => [
      field,
      columns.flatMap((column, index) => (column.field === field ? index : [])),
    ]),
  )

  function cellAt(row: Row, index: number): Cell {
    if (index < 0) return { text: '', row: row.number, column: null }
    return {
      text: row.cells[index] ?? '',
      value: row.values?.[index],
      decimal: decimals[index],
      row: row.number,
      column: columns[index]?.header ?? null,
    }
  }

  function textColumns(field: TextField): [Locale, number][] {
    return LOCALES.flatMap((locale): [Locale, number][] => {
      const named = positions.get(`${field}.${locale}`)
      const plain = locale === reading.locale ? positions.get(field) : undefined
      return [plain, named].flatMap((index) => (index === undefined ? [] : [[locale, index]]))
    })
  }
  const ofText = new Map(TEXT_FIELDS.map((field) => [field, textColumns(field)]))

  return {
    ...reading,
    cellAt,
    has: (field) =>
      positions.has(field) ||
      ((field === 'size' || field === 'stock') && positions.has('sizeStock')),
    cell: (row, field) => row.given?.[field] ?? cellAt(row, positions.get(field) ?? -1),
    cells: (row, field) =>
      (columnsOf.get(field) ?? [])
        .map((index) => cellAt(row, index))
        .concat(row.given?.[field] ?? []),
    texts: (row, field) => {
      const texts: Texts = []
      for (const [locale, index] of ofText.get(field) ?? []) {
        if (row.cells[index]) texts.push([locale, cellAt(row, index)])
      }
      return texts
    },
    anyText: (row, field) => {
      const places = ofText.get(field) ?? []
      const place = places.find(([, index]) => row.cells[index]) ?? places[0]
      return cellAt(row, place?.[1] ?? -1)
    },
  }
}
