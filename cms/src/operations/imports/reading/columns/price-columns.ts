import type { ImportField } from '@vitrina/shared/operations/import-fields'
import { readNumber } from '@vitrina/shared/operations/numbers'
import { excerpt, WHOLE_FILE } from '@vitrina/shared/operations/problems'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Sheet } from '../cells/sheet'
import { hasAnyHeader } from '../table/detect-fields'
import { anyWord, headerWords, sampleOf } from '../cells/header-words'
import { namesOtherCurrency } from './currencies'

/** The likeliest first. */
export const PRICE_HEADERS = [
  'Precio de venta',
  'Precio venta',
  'Precio al público',
  'Precio público',
  'Precio de venta al público',
  'PVP',
  'P. venta',
  'Selling price',
  'Retail price',
  'Precio',
  'Price',
  'Precio unitario',
  'Unit price',
  'Precio menudeo',
  'Precio normal',
  'Precio regular',
  'Regular price',
  'Precio final',
  'Variant Price',
  'Precios',
]

const TAX = '(el_)?(iva|i_v_a|impuestos?|tax(es)?|vat)'
const WITH_TAX = anyWord(
  `(con|c|incl?|incluye|incluido|including|with|after)_${TAX} ${TAX}_inc\\w*`,
)
const WITHOUT_TAX = anyWord(`
  (sin|s|antes_del?|no_incluye|excl?|excluding|without|before|pre)_${TAX} ${TAX}_(no_inc|exc)\\w*`)
/** Beside another price it is the sum. By itself, it says that the tax is still to be added. */
const PLUS_TAX = anyWord(`(mas|plus)_${TAX}`)
const A_PRICE = anyWord(
  'precios? prices? pvp p_v p_u p_(de_)?(venta|publico|unit\\w*) menudeo retail',
)
const ONLY_A_PRICE = /^((al )?publico|venta|(con|c|sin|s|mas) (iva|i v a))$/
const ANOTHER_AMOUNT = anyWord(`
  costos? costes? costs? compras? purchase buy\\w* proveedor supplier vendor fabrica
  mayor\\w* wholesale distribuidor revendedor docena
  (sub)?total(es)? importe utilidad ganancia margen profit envio shipping
  ofertas? rebaj\\w* promo\\w* descuento discount\\w* sale anterior antes(?!_de) original compar\\w*
  old previous was fecha date tipo type`)
const IVA = 1.16
const COMPARED_ROWS = 200

function amountOf(text = ''): number | undefined {
  const amount = readNumber(text, '.')
  return typeof amount === 'number' ? amount : undefined
}

/** Whether most rows have 16% more in one column than in another, whatever their headers say. */
function addsIva(rows: Row[], column: number, other: number): boolean {
  const ratios = rows.slice(0, COMPARED_ROWS).flatMap(({ cells }) => {
    const [amount, base] = [amountOf(cells[column]), amountOf(cells[other])]
    return amount && base ? amount / base : []
  })
  return ratios.filter((ratio) => Math.abs(ratio - IVA) < 0.002).length > ratios.length / 2
}

/** The columns of an owner's sheet that could be the selling price, the likeliest first. */
export function priceCandidates(headers: string[], rows: Row[], currency: string): number[] {
  const found = headers.flatMap((header, column) => {
    const words = headerWords(header)
    if (ANOTHER_AMOUNT.test(words) || !(A_PRICE.test(words) || ONLY_A_PRICE.test(words))) return []
    const sample = sampleOf(rows, column)
    const amounts = sample.filter((text) => readNumber(text, undefined) !== 'unreadable')
    const isEmpty = !amounts.some((text) => /[1-9]/.test(text))
    // Before there are rows, a header such as "Venta" could as well be a title.
    const isSure = A_PRICE.test(words) && (rows.length === 0 || amounts.length > 0)
    const holdsAmounts = !isEmpty && amounts.length > sample.length / 2
    return isSure || holdsAmounts ? [{ header, words, column, isEmpty }] : []
  })
  const filled = found.some(({ isEmpty }) => !isEmpty) ? found.filter((one) => !one.isEmpty) : found

  const ranked = filled.map(({ header, words, column }) => {
    const place = PRICE_HEADERS.findIndex((name) => hasAnyHeader([header], [name]))
    const isUntaxed = WITHOUT_TAX.test(words)
    const faults = [
      namesOtherCurrency(header, currency),
      isUntaxed,
      !WITH_TAX.test(words),
      !filled.some((other) => addsIva(rows, column, other.column)),
      !PLUS_TAX.test(words),
      place < 0,
    ]
    return { column, place, rank: faults.map(Number).join('') }
  })
  return ranked
    .sort((a, b) => a.rank.localeCompare(b.rank) || a.place - b.place)
    .map(({ column }) => column)
}

export function choosePrice(
  headers: string[],
  fields: (ImportField | null)[],
  rows: Row[],
  currency: string,
): void {
  const best = priceCandidates(headers, rows, currency).find(
    (at) => !fields[at] || fields[at] === 'price',
  )
  // Two equal headers are left for the owner to settle.
  if (best === undefined || fields[best] === 'price') return
  for (const [at, field] of fields.entries()) if (field === 'price') fields[at] = null
  fields[best] = 'price'
}

/** Whether its header says that the tax is in it. */
export function saysTaxed(header: string): boolean {
  return WITH_TAX.test(headerWords(header))
}

/** `rivals` are the other candidates that the owner has said nothing of. */
export function warnOfPrice(rivals: string[], isOnlyCandidate: boolean, sheet: Sheet): void {
  const column = sheet.columns.find(({ field }) => field === 'price')?.header ?? ''
  const words = headerWords(column)
  const place = { ...WHOLE_FILE, column }
  if (rivals.length > 0) {
    const others = rivals.map(excerpt).join(', ')
    sheet.complain('priceChosen', place, { value: excerpt(column), others })
  }
  if (namesOtherCurrency(column, sheet.currency)) {
    sheet.complain('otherCurrency', place, { currency: sheet.currency })
  }
  if (WITHOUT_TAX.test(words) || (isOnlyCandidate && PLUS_TAX.test(words))) {
    sheet.complain('priceWithoutTax', place, { value: excerpt(column) })
  }
}
