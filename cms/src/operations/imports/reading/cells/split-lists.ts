import type { ListChoice } from '@vitrina/shared/operations/import-choices'
import { splitField, type BaseField } from '@vitrina/shared/operations/import-fields'
import { excerpt } from '@vitrina/shared/operations/problems'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { expandRow, type Choices } from './expand-row'
import type { VariantRow } from './layout'
import { optionValueKey } from './option-keys'
import type { Sheet } from './sheet'

export const LETTER_SIZE = /^(\d?[xe]*(ch|[sgl])|m|md|med|gde|chic[oa]|median[oa]|grande)$/i

const OPTION_FIELDS: BaseField[] = [
  'size',
  'color',
  'variant',
  'option1Value',
  'option2Value',
  'option3Value',
]
const MAX_LIST_LENGTH = 1000

/** What stands in brackets, a decimal comma, a thousands mark and a fraction split nothing. */
const WHOLE =
  /\([^()]*\)|(?<![\d,])\d+,(?:5|\d{3}|\d\d?(?= ?(?:[cm]?m|m?l|lts?|k?g|oz)\b))(?!,?\d)|\d [13]\/[248]\b/gi
const AND = /\s(?:y|e|o|and|or|&)\s/gi

function splitOn(text: string, separator: RegExp): string[] {
  const masked = text.replace(WHOLE, (whole) => '_'.repeat(whole.length))
  const parts: string[] = []
  let start = 0
  for (const { index, 0: found } of masked.matchAll(separator)) {
    parts.push(text.slice(start, index))
    start = index + found.length
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean)
}

const RANGE = /^(?:del? )?(\d\d?) al? (\d\d?)$/i
const MAX_RANGE = 20
const COUNTED = /(\d{1,3}) ?([a-z]+)|([\da-z.]+) ?[(:] ?(\d{1,3})\)?/gi

/** "2 CH, 1 M" or "CH(2) M(1)", as each size with its count. Empty for any other text. */
function countedIn(text: string): { size: string; count: string }[] {
  const found = [...text.matchAll(COUNTED)].map(
    ([, before, after, size = after, count = before]) => ({
      size: size ?? '',
      count: count ?? '',
    }),
  )
  // "2XL" is a size, and "S (28)" one with its measure.
  const isList =
    found.length > 1 &&
    !/\dx/i.test(text) &&
    /^([\s,;/|]|y)*$/.test(text.replace(COUNTED, '')) &&
    found.every(({ size }) => isSize(size))
  return isList ? found : []
}

function isSize(word: string): boolean {
  return LETTER_SIZE.test(word) || /^\d\d?(\.5)?$/.test(word)
}

/** The values that a cell seems to list. A pair such as "S/M" or "Blanco y negro" is one value. */
export function listedIn(text: string): string[] {
  if (text.length > MAX_LIST_LENGTH || !/[\s,;|/–-]/.test(text)) return [text]
  const [, first, last] = (RANGE.exec(text) ?? []).map(Number)
  const steps = Number(last) - Number(first)
  if (steps > 0 && steps < MAX_RANGE)
    return Array.from({ length: steps + 1 }, (_, step) => String(Number(first) + step))
  const counted = countedIn(text)
  if (counted.length > 0) return counted.map(({ size }) => size)
  const listed = splitOn(text, /[,;|\n]/g)
  if (listed.length > 1) return [...listed.slice(0, -1), ...splitOn(listed.at(-1) ?? '', AND)]
  const run = [/\//g, /[-–]/g].map((mark) => splitOn(text, mark)).find(({ length }) => length > 2)
  if (run) return run
  const words = text.replace(AND, ' ').split(/\s+/)
  const areSizes = words.every(isSize)
  return areSizes && (words.length > 2 || text.search(AND) > 0) ? words : [text]
}

/** "2/3/1" beside "CH/M/G" gives each size its own count, and so does "2 CH, 1 M". */
function withOwnCounts(row: Row, rows: VariantRow[], sheet: Sheet): VariantRow[] {
  const [stock, size] = [sheet.cell(row, 'stock'), sheet.cell(row, 'size')]
  const isListed = /^\d{1,2}(\s*[,;|/-]\s*\d{1,2})+$/.test(stock.text)
  const counts = isListed
    ? (stock.text.match(/\d+/g) ?? [])
    : countedIn(size.text).map(({ count }) => count)
  if (counts.length !== rows.length) return rows
  return rows.map(({ share: _apart, ...each }, index) => {
    const own = { ...(isListed ? stock : size), text: counts[index] ?? '', value: undefined }
    return { ...each, given: { ...each.given, stock: own } }
  })
}

/** An option has a column for each of its languages, and the first that is filled leads. */
function choicesIn({ cells }: Row, columns: number[]): Choices {
  const lists = columns.flatMap((at) => (cells[at] ? [{ at, values: listedIn(cells[at]) }] : []))
  const keys = lists[0]?.values.map(optionValueKey) ?? []
  const complete = lists.filter(({ values }) => values.length === keys.length)
  return keys.flatMap((key, index) =>
    keys.indexOf(key) < index
      ? []
      : [Object.fromEntries(complete.map(({ at, values }) => [at, values[index] ?? '']))],
  )
}

/** Asks about each cell that lists several sizes or colours, or does as the owner has answered. */
export async function splitLists(
  rows: Row[],
  choice: ListChoice | undefined,
  sheet: Sheet,
): Promise<{ rows: VariantRow[]; listExample: string | null }> {
  const options = OPTION_FIELDS.map((base) =>
    sheet.columns.flatMap(({ field }, at) => (field && splitField(field).base === base ? at : [])),
  )
  const settled: VariantRow[] = []
  let listExample: string | null = null
  for (const row of rows) {
    const lists = options.map((columns) => choicesIn(row, columns)).filter((one) => one.length > 1)
    const [column] = Object.keys(lists[0]?.[0] ?? {})
    if (column) {
      const cell = sheet.cellAt(row, Number(column))
      listExample ??= excerpt(cell.text)
      if (!choice) sheet.complain('listedValues', cell, { value: excerpt(cell.text) })
    }
    const size = sheet.cell(row, 'size')
    const pair = size.text.split(/\s*[/–-]\s*|\s+a\s+/i)
    if (!column && pair.length === 2 && pair.every(isSize))
      sheet.complain('pairOfSizes', size, { value: excerpt(size.text) })
    const isSplit = column && choice === 'split'
    settled.push(...(isSplit ? withOwnCounts(row, expandRow(row, lists, sheet), sheet) : [row]))
    await breathe()
  }
  return { rows: settled, listExample }
}
