import { fitsField, type VariantField } from '@vitrina/shared/catalog/variant-fields'
import { readNumber } from '@vitrina/shared/operations/numbers'
import { WHOLE_FILE } from '@vitrina/shared/operations/problems'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { headerWords, sampleOf } from './header-words'
import { perSheet, type Cell, type Sheet } from './sheet'

const UNITS = {
  g: { grams: 1, words: /\b(g|grs?|gms?|gramos?|grams?)\b/ },
  kg: { grams: 1000, words: /\b(kgs?|kilos?|kilogram(o?s)?)\b/ },
  lb: { grams: 453.59237, words: /\b(lbs?|libras?|pounds?)\b/ },
  oz: { grams: 28.349523125, words: /\b(oz|onzas?|ounces?)\b/ },
}
export type WeightUnit = keyof typeof UNITS

/** Few things in a shop weigh this many kilos. */
const FEWEST_GRAMS = 30

function unitIn(text: string): WeightUnit | undefined {
  const words = headerWords(text)
  return (Object.keys(UNITS) as WeightUnit[]).find((unit) => UNITS[unit].words.test(words))
}

interface WeightColumn {
  /** By the header, or by the platform's rule. */
  stated: WeightUnit | undefined
  likeliest: WeightUnit
  /** The column that gives each row's unit, or -1. */
  units: number
}

const columnIn = perSheet(({ columns, layout, rows }): WeightColumn => {
  const column = columns.findIndex(({ field }) => field === 'weight')
  const numbers = sampleOf(rows, column).flatMap((text) =>
    /^[\d.,]+$/.test(text) ? parseFloat(text.replace(',', '.')) || [] : [],
  )
  const areGrams = numbers.filter((number) => number >= FEWEST_GRAMS).length > numbers.length / 2
  return {
    stated: unitIn(columns[column]?.header ?? '') ?? layout.weightUnit,
    likeliest: areGrams ? 'g' : 'kg',
    units: columns.findIndex(({ header }) =>
      /weight unit|unidad de peso/.test(headerWords(header)),
    ),
  }
})

function numberIn(
  text: string,
  unit: WeightUnit,
  { decimal }: Cell,
): ReturnType<typeof readNumber> {
  const number = readNumber(text, undefined)
  if (number !== 'ambiguous') return number
  // Nothing here weighs 1,250 kilos, and a comma in grams is Mexico's thousands mark.
  if (unit !== 'g') return readNumber(text, text.includes(',') ? ',' : '.')
  return readNumber(text, decimal ?? (text.includes(',') ? '.' : undefined))
}

/** In whole grams, or undefined for a cell that holds no weight. */
export function gramsIn(
  cell: Cell,
  row: Row,
  field: VariantField,
  sheet: Sheet,
): number | undefined {
  const column = columnIn(sheet)
  const [, text = cell.text, suffix = ''] = /^([-\d.,' ]+)(\p{L}+)\.?$/u.exec(cell.text) ?? []
  const stated = suffix ? unitIn(suffix) : (column.stated ?? unitIn(row.cells[column.units] ?? ''))
  if (suffix && !stated) return undefined
  const unit = stated ?? column.likeliest
  const number = cell.value ?? numberIn(text, unit, cell)
  if (typeof number !== 'number' || number < 0) return undefined
  const grams = Math.round(Math.abs(number) * UNITS[unit].grams)
  if (!fitsField(grams, field) || (grams === 0 && number > 0)) return undefined
  if (!stated && grams > 0) {
    sheet.complain('weightUnit', { ...WHOLE_FILE, column: cell.column }, { unit })
  }
  return grams
}
