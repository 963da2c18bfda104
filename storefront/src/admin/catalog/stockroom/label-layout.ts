import { checkDigit } from '@vitrina/shared/catalog/gtin'
import JsBarcode from 'jsbarcode'

/** In millimetres. The sheet is letter paper with 30 labels, as Avery's 5160 and its many copies. */
export const PAPERS = {
  sheet: {
    width: 66.675,
    height: 25.4,
    columns: 3,
    rows: 10,
    gap: 3.175,
    padding: '12.7mm 0 0 4.7625mm',
    size: 'letter',
  },
  roll50: { width: 50, height: 25, columns: 1, rows: 1, gap: 0, padding: '0', size: '50mm 25mm' },
  roll57: { width: 57, height: 32, columns: 1, rows: 1, gap: 0, padding: '0', size: '57mm 32mm' },
}
export type PaperName = keyof typeof PAPERS

/** Three dots of a 203 dpi printer, or two. A bar of any other width prints unevenly. */
const BAR_WIDTHS = [0.375, 0.25]
/** In bars, on each side. A scanner needs that much blank. */
const QUIET_ZONE = 10

export interface Bars {
  /** An SVG path, one unit for each bar and one high. */
  path: string
  count: number
  /** In millimetres. */
  width: number
}

/** Null for a code that no barcode can hold, or that is too long to be read at this width. */
export function barsOf(code: string, labelWidth: number): Bars | null {
  if (!/^[ -~]+$/.test(code)) return null
  const isEan = /^\d{13}$/.test(code) && code.endsWith(checkDigit(code.slice(0, -1)))
  const drawn: { encodings?: { data: string }[] } = {}
  JsBarcode(drawn, code, { format: isEan ? 'EAN13' : 'CODE128', flat: true })
  const bits = drawn.encodings?.map(({ data }) => data).join('') ?? ''
  const bar = BAR_WIDTHS.find((width) => (bits.length + 2 * QUIET_ZONE) * width <= labelWidth)
  if (!bar) return null
  const runs = [...bits.matchAll(/1+/g)].map(
    ({ 0: run, index }) => `M${index} 0h${run.length}v1H${index}z`,
  )
  return { path: runs.join(''), count: bits.length, width: bits.length * bar }
}

/** Each page's places in order. Those that are skipped on a used sheet are null. */
export function paginate<Label>(
  labels: Label[],
  paper: PaperName,
  skipped: number,
): (Label | null)[][] {
  const perPage = PAPERS[paper].columns * PAPERS[paper].rows
  const places = [...Array<null>(Math.min(skipped, perPage - 1)).fill(null), ...labels]
  return Array.from({ length: Math.ceil(places.length / perPage) }, (_, page) =>
    places.slice(page * perPage, (page + 1) * perPage),
  )
}
