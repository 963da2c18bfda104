import { WHOLE_FILE } from '@vitrina/shared/operations/problems'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Sheet } from '../cells/sheet'
import { anyWord, headerWords, sampleOf } from '../cells/header-words'
import { namesCurrency } from './currencies'
import { saysTaxed } from './price-columns'
import { holdsStockOfSize } from './stock-columns'

type Looks = 'price' | 'discount' | 'stock' | 'status' | 'currency'

const HEADERS: [Looks, RegExp][] = [
  [
    'discount',
    anyWord(`descuentos? dto dcto descto discount\\w* ofertas? rebaj\\w* promo(cion\\w*)? sale
      liquidacion remate`),
  ],
  ['price', anyWord('precios? prices? pvp msrp mayoreo menudeo wholesale surcharge recargo')],
  [
    'status',
    anyWord(`estado estatus status situacion disponibilidad availability (vendid|agotad)[oa]s? sold
      (apartad|reservad)[oa]s? reserved visib\\w* publicad[oa] published activ[oa] active ocult[oa]
      hidden mostrar fecha_(de_)?venta`),
  ],
  [
    'stock',
    anyWord(`stock existencias? exist inventario inventory inv cantidad cant qty quantity piezas
      pzas? unidades disponibles? available on_hand entradas? salidas? ventas saldo quedan restan(tes?)?`),
  ],
]

/** Thresholds, and what the platforms write for ends of their own. */
const HARMLESS = anyWord(`
  min max minim\\w* maxim\\w* low bajo reorden reorder umbral threshold alerta valor_(del?_)?inventario
  tax_status estado_del?_(los_)?impuestos? estado_fiscal inventory_(policy|tracker) google_shopping
  continue_selling individual\\w* backorders? reservas permit\\w* attribute atributos? ^meta
  metafields? unit_price_(total|base) (de_)?origen`)

function looksOf(column: number, rows: Row[], sheet: Sheet): Looks | undefined {
  const words = headerWords(sheet.columns[column]?.header ?? '')
  if (HARMLESS.test(words)) return undefined
  const sample = sampleOf(rows, column)
  if (sample.length === 0) return undefined
  const [named] = HEADERS.find(([, pattern]) => pattern.test(words)) ?? []
  // Under "Vendidos" may stand how many.
  if (named === 'status' && sample.every((text) => /^\d+$/.test(text)) && /s$/.test(words))
    return 'stock'
  if (named || !sheet.layout.isHomeMade) return named

  const mostly = (pattern: RegExp): boolean =>
    sample.filter((text) => pattern.test(text)).length > sample.length / 2
  // A column for the tax suggests that the price lacks it.
  const price = sheet.columns.find(({ field }) => field === 'price')?.header ?? ''
  if (/\b(iva|i v a)\b/.test(words) && !saysTaxed(price) && mostly(/[1-9]/)) return 'price'
  if (/^(desc|off)$/.test(words) && mostly(/^[-$\d]/)) return 'discount'
  const isShops = (text: string): boolean => text === '$' || namesCurrency(text, sheet.currency)
  if (/^(moneda|divisa|currency)$/.test(words) && !sample.every(isShops)) return 'currency'
  return holdsStockOfSize(words, sample) ? 'stock' : undefined
}

/** `settled` are the headers that the owner has mapped, or has been told of otherwise. */
export async function warnOfUnread(rows: Row[], settled: string[], sheet: Sheet): Promise<void> {
  const readByLayout = sheet.layout.otherColumns?.(sheet) ?? []
  for (const [column, { header, field }] of sheet.columns.entries()) {
    if (field || settled.includes(header) || readByLayout.includes(column)) continue
    const kind = looksOf(column, rows, sheet)
    if (kind) sheet.complain('unreadColumn', { ...WHOLE_FILE, column: header }, { kind })
    await breathe()
  }
}
