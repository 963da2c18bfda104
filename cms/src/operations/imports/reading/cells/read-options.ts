import { MAX_OPTIONS } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES, textIn } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type { ImportOption, ImportOptionValue } from '@vitrina/shared/operations/import-item'
import { excerpt, type Place } from '@vitrina/shared/operations/problems'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group } from './layout'
import { optionKey } from './option-keys'
import { isBlank, MAX_LABEL_LENGTH, readLines } from './read-cells'
import type { Cell, Sheet, Texts } from './sheet'

const SWATCH = /^#[\da-f]{6}$/i

/** Where a row gives one option. */
export interface OptionCells {
  name: Texts
  value: Texts
  namePlace: Place
  valuePlace: Place
  swatch?: Cell
}

export interface ReadOption extends ImportOption {
  values: Map<Row, ImportOptionValue>
  column: string | null
}

const PAIRS = ([1, 2, 3] as const).map((number) => ({
  name: `option${number}Name` as const,
  value: `option${number}Value` as const,
  swatch: `option${number}Swatch` as const,
}))

function columnAsOption(
  field: 'size' | 'color' | 'variant',
  cell: Cell,
  sheet: Sheet,
): OptionCells {
  const labels = bothTexts(`import.field.${field}`)
  const name: Texts =
    field === 'variant'
      ? [[sheet.locale, { ...cell, text: cell.column ?? '' }]]
      : LOCALES.map((locale) => [locale, { ...cell, text: labels[locale] }])
  const value: Texts = isBlank(cell) ? [] : [[sheet.locale, cell]]
  return { name, value, namePlace: cell, valuePlace: cell }
}

/** Columns that are an option themselves, then pairs of columns with an option's name and value. */
export function optionCells(row: Row, sheet: Sheet): OptionCells[] {
  const columns = (['size', 'color', 'variant'] as const)
    .filter(sheet.has)
    .map((field) => columnAsOption(field, sheet.cell(row, field), sheet))
  const pairs = PAIRS.map((fields) => {
    const [name, value] = [sheet.texts(row, fields.name), sheet.texts(row, fields.value)]
    return {
      name,
      value,
      namePlace: name[0]?.[1] ?? sheet.anyText(row, fields.name),
      valuePlace: value[0]?.[1] ?? sheet.anyText(row, fields.value),
      swatch: sheet.cell(row, fields.swatch),
    }
  })
  return [...columns, ...pairs]
}

export function hasOptionValue(row: Row, sheet: Sheet): boolean {
  return optionCells(row, sheet).some(({ value }) => value.length > 0)
}

function readValue({ value, swatch }: OptionCells, sheet: Sheet): ImportOptionValue {
  const label = readLines(value, MAX_LABEL_LENGTH, sheet)
  if (!swatch?.text) return { label }
  if (!SWATCH.test(swatch.text)) {
    sheet.complain('unreadableSwatch', swatch, { value: excerpt(swatch.text) })
  }
  return { label, swatch: swatch.text }
}

/** Shopify gives a product without options one called Title, usually "Default Title". */
function isPlaceholder(key: string, { values }: ReadOption): boolean {
  if (key !== 'title' && key !== '') return false
  const labels = new Set([...values.values()].map(({ label }) => textIn('en', label)))
  return labels.size === 1 && (key === 'title' || labels.has('Default Title'))
}

/** The options for which any variant has a value. A row that names none has the first row's. */
export function readOptions({ first, variants }: Group, sheet: Sheet): ReadOption[] {
  const cellsOf = sheet.layout.optionCells ?? optionCells
  const named = [first, variants[0] ?? first].map((row) => cellsOf(row, sheet))
  const options = new Map<string, ReadOption & { namePlace: Place }>()
  for (const row of variants) {
    for (const [index, cells] of cellsOf(row, sheet).entries()) {
      if (cells.value.length === 0) continue
      const { name: texts, namePlace } =
        [cells, ...named.map((ofRow) => ofRow[index])].find((some) => some?.name[0]) ?? cells
      const name = readLines(texts, MAX_LABEL_LENGTH, sheet)
      const key = optionKey(textIn('es', name))
      const { column } = cells.valuePlace
      const option = options.get(key) ?? { name, namePlace, column, values: new Map() }
      if (key && option.values.has(row)) {
        sheet.complain('repeatedOption', namePlace, { value: excerpt(textIn('es', name)) })
      }
      option.values.set(row, readValue(cells, sheet))
      options.set(key, option)
    }
  }

  for (const [key, option] of options) {
    if (!sheet.layout.isVerbatim && isPlaceholder(key, option)) options.delete(key)
    else if (!key) sheet.complain('missingOptionName', option.namePlace)
  }
  if (options.size > MAX_OPTIONS) {
    sheet.complain('tooManyOptions', { row: first.number, column: null }, { limit: MAX_OPTIONS })
  }
  return [...options.values()].slice(0, MAX_OPTIONS)
}
