import { MAX_STOCK } from '@vitrina/shared/catalog/stock-schemas'
import type { ImportVariant } from '@vitrina/shared/operations/import-item'
import { readNumber } from '@vitrina/shared/operations/numbers'
import { excerpt } from '@vitrina/shared/operations/problems'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group, Units, VariantRow } from './layout'
import { asFlag, isBlank } from './read-cells'
import type { Cell, Sheet } from './sheet'
import { isOffSale, meaningOf, type StockMeaning } from './stock-words'

const UNLIMITED = /^(∞|ilimitad[oa]|infinito|unlimited)$/i
const UNITS =
  /(?<=\d) ?(pzas?|pzs?|piezas?|unidad(es)?|uds?|pares|par|pcs?|units?|disponibles?)\.?$/i

/** True, with a warning, for a piece that is no longer for sale. */
function isOff(meaning: StockMeaning | undefined, cell: Cell, { complain }: Sheet): boolean {
  if (meaning !== 'gone' && meaning !== 'held') return false
  complain(meaning === 'gone' ? 'soldOut' : 'reserved', cell, { value: excerpt(cell.text) })
  return true
}

/** Yes or no, in words: a digit is a count. Tills write N/A for what they don't count. */
function answerIn(cell: Cell): StockMeaning | undefined {
  if (/^no$/i.test(cell.text)) return 'gone'
  return /^(s[ií]|yes|n\/a)$/i.test(cell.text) ? 'there' : undefined
}

/** Null for a blank cell, which means untracked. */
export function readStock(cell: Cell, sheet: Sheet): Units {
  if (isBlank(cell) || UNLIMITED.test(cell.text)) return null
  const values = { value: excerpt(cell.text), limit: MAX_STOCK }
  const meaning = meaningOf(cell.text) ?? answerIn(cell)
  if (isOff(meaning, cell, sheet)) return 'sold'
  if (meaning === 'there' && !/\d/.test(cell.text)) {
    sheet.complain('noQuantity', cell, values)
    return null
  }
  const units = cell.value ?? readNumber(cell.text.replace(UNITS, ''), cell.decimal)
  if (typeof units !== 'number' || !Number.isInteger(units) || units > MAX_STOCK) {
    sheet.complain(units === 'ambiguous' ? 'ambiguousNumber' : 'unreadableStock', cell, values)
    return null
  }
  if (units < 0) sheet.complain('negativeStock', cell, values)
  return Math.max(0, units)
}

type Mark = 'inStock' | 'sold' | 'status'

function markIn(field: Mark, cell: Cell): StockMeaning | undefined {
  const flag = asFlag(cell)
  if (flag === undefined) {
    // Under "Vendido", a date or a customer's name is as good as a yes.
    const unknown = field === 'sold' && !/^n\/?a$/i.test(cell.text)
    return meaningOf(cell.text) ?? (unknown ? markUnder(cell) : undefined)
  }
  if (field === 'sold') return flag ? markUnder(cell) : 'there'
  return flag || field === 'status' ? 'there' : 'gone'
}

function markUnder({ column }: Cell): StockMeaning {
  return meaningOf(column ?? '') === 'held' ? 'held' : 'gone'
}

/** As in "Blusa (vendida)" or "Blusa - VENDIDA". */
const AFTER_NAME = /(?:[([]| [-–—] )([^()[\]]{1,30})[)\]]?$/

/** What an owner may have jotted beside a piece: in a column of remarks, or after its name. */
function remarksOn(row: Row, sheet: Sheet): Cell[] {
  if (!sheet.layout.isHomeMade) return []
  const name = sheet.anyText(row, 'name')
  const afterName = { ...name, text: AFTER_NAME.exec(name.text)?.[1] ?? '' }
  return [...sheet.cells(row, 'remarks'), afterName].filter(({ text }) => isOffSale(text))
}

/** Undefined unless a status, an availability column or a remark says that the piece is not there. */
function markedUnits(row: Row, sheet: Sheet): Units {
  const marks = (['status', 'sold', 'inStock'] as const).flatMap((field) =>
    sheet
      .cells(row, field)
      .filter((cell) => !isBlank(cell))
      .map((cell) => ({ field, cell, meaning: markIn(field, cell) })),
  )
  const { isHomeMade } = sheet.layout
  // A platform's own 0 is no news, unless the count beside it says otherwise.
  const isPlain = !isHomeMade && !(Number(sheet.cell(row, 'stock').text) > 0)
  if (isPlain && marks.some(({ field, cell }) => field === 'inStock' && cell.text === '0')) return 0
  if (marks.some(({ meaning, cell }) => isOff(meaning, cell, sheet))) return 'sold'
  if (remarksOn(row, sheet).some((cell) => isOff(meaningOf(cell.text), cell, sheet))) return 'sold'
  for (const { field, cell, meaning } of marks) {
    if (meaning || (field === 'status' && !isHomeMade)) continue
    sheet.complain('unknownStatus', cell, { value: excerpt(cell.text) })
  }
  return undefined
}

// Shopify's tracker column is ignored: a quantity that someone wrote down is a limit worth keeping.
function usualStock(row: VariantRow, _: Group, sheet: Sheet): Units {
  return sheet.has('stock') || row.given?.stock
    ? readStock(sheet.cell(row, 'stock'), sheet)
    : undefined
}

export function readVariantStock(
  row: VariantRow,
  group: Group,
  sheet: Sheet,
): Pick<ImportVariant, 'stock' | 'isSold'> {
  const units = markedUnits(row, sheet) ?? (sheet.layout.stock ?? usualStock)(row, group, sheet)
  if (units === 'sold') return { stock: 0, isSold: true }
  if (!units || !row.share || row.share.among === 1) return { stock: units }
  const { place, among } = row.share
  sheet.complain('stockSharedOut', sheet.cell(row, 'stock'))
  return { stock: Math.floor(units / among) + (place < units % among ? 1 : 0) }
}
