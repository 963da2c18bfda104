import type { Row } from '../../spreadsheets/rows'
import { slugify } from '../../text/slugify'
import type { OptionCells } from '../read-options'
import type { Cell, Sheet, Texts } from '../sheet'

const ATTRIBUTE_NAME = /^(?:attribute(\d+)name|nombredel?atributo(\d+))$/
const ATTRIBUTE_VALUES = /^(?:attribute(\d+)values?|valor(?:es)?del?atributo(\d+))$/
const SALE_STARTS = /^datesalepricestarts$|(empieza|comienza|inicio).*(rebaja|oferta)/
const SALE_ENDS = /^datesalepriceends$|(termina|fin).*(rebaja|oferta)/

/** Columns that are found by their headers alone: a file has any number of attributes. */
interface Positions {
  attributes: { name: number; values: number }[]
  saleStarts: number
  saleEnds: number
}

const POSITIONS = new WeakMap<Sheet, Positions>()

function findPositions({ columns }: Sheet): Positions {
  const keys = columns.map(({ header }) => slugify(header).replaceAll('-', ''))
  const numbers = (pattern: RegExp): string[] =>
    keys.map((key) => pattern.exec(key)?.slice(1).join('') ?? '')
  const ofValues = numbers(ATTRIBUTE_VALUES)
  return {
    attributes: numbers(ATTRIBUTE_NAME).flatMap((number, name) =>
      number ? [{ name, values: ofValues.indexOf(number) }] : [],
    ),
    saleStarts: keys.findIndex((key) => SALE_STARTS.test(key)),
    saleEnds: keys.findIndex((key) => SALE_ENDS.test(key)),
  }
}

function positionsIn(sheet: Sheet): Positions {
  const positions = POSITIONS.get(sheet) ?? findPositions(sheet)
  POSITIONS.set(sheet, positions)
  return positions
}

/** Only a variation's attributes are options: a simple product's merely describe it. */
export function attributeCells(row: Row, sheet: Sheet): OptionCells[] {
  if (!sheet.cell(row, 'parent').text) return []
  const texts = (cell: Cell): Texts =>
    cell.text ? [[sheet.locale, { ...cell, text: cell.text.replaceAll('\\,', ',') }]] : []
  return positionsIn(sheet).attributes.map(({ name, values }) => {
    const [namePlace, valuePlace] = [sheet.cellAt(row, name), sheet.cellAt(row, values)]
    return { name: texts(namePlace), value: texts(valuePlace), namePlace, valuePlace }
  })
}

/** A sale price stays in the file before its sale starts and after it ends. */
export function isOnSale(row: Row, sheet: Sheet): boolean {
  const { saleStarts, saleEnds } = positionsIn(sheet)
  const today = new Date().toISOString().slice(0, 10)
  const [starts = today, ends = today] = [saleStarts, saleEnds].map(
    (column) => /^\d{4}-\d\d-\d\d/.exec(row.cells[column] ?? '')?.[0],
  )
  return starts <= today && today <= ends
}
