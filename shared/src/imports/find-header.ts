import { UnreadableFile, type Row } from '../spreadsheets/rows'
import { detectFields, hasAnyHeader, missingFields } from './detect-fields'
import type { Layout } from './layouts/layout'
import { sheetLayout } from './layouts/sheet'
import { shopifyLayout } from './layouts/shopify'
import { tiendanubeLayout } from './layouts/tiendanube'
import { wooCommerceLayout } from './layouts/woocommerce'
import { ownLayout } from './own-export/own-layout'

const LAYOUTS = [ownLayout, shopifyLayout, wooCommerceLayout, tiendanubeLayout]

export interface Heading {
  header: Row
  layout: Layout
  /** It has columns for the name and the price. */
  isRecognised: boolean
  knownColumns: number
}

function width(row: Row): number {
  return row.cells.filter(Boolean).length
}

function asHeading(header: Row): Heading {
  const layout =
    LAYOUTS.find(({ signs }) => signs.every((names) => hasAnyHeader(header.cells, names))) ??
    sheetLayout
  const fields = detectFields(header.cells, layout)
  const isRecognised = missingFields(fields).length === 0
  return { header, layout, isRecognised, knownColumns: fields.filter(Boolean).length }
}

/**
 * The first row with the columns that a catalogue needs. Failing that, so that the owner can map
 * it, the first that is nearly as wide as the table: a title is narrower.
 */
export function findHeader(rows: Row[]): Heading | undefined {
  const candidates = rows.filter((row) => width(row) > 1)
  for (const row of candidates) {
    const heading = asHeading(row)
    if (heading.isRecognised) return heading
  }
  const widest = Math.max(...candidates.map(width))
  const header = candidates.find((row) => width(row) > widest * 0.6)
  return header && asHeading(header)
}

/** Among what each delimiter, or each sheet of a workbook, would give. */
export function bestHeader<Found extends Heading>(headings: Found[]): Found {
  const [likeliest] = headings.toSorted(
    (a, b) => b.knownColumns - a.knownColumns || width(b.header) - width(a.header),
  )
  if (!likeliest) throw new UnreadableFile('unknownLayout')
  return headings.find(({ isRecognised }) => isRecognised) ?? likeliest
}
