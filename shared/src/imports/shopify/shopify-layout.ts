import { MAX_NAME_LENGTH } from '../../catalog/catalog-terms'
import { slugify } from '../../text/slugify'
import { findColumn, mapColumns } from '../columns'
import { htmlToRichText } from '../html-to-rich-text'
import type { ImportItem } from '../import-item'
import type { Layout } from '../layout'
import { detectDecimalMark } from '../numbers'
import { WHOLE_FILE } from '../problems'
import { readFlag, readLine } from '../read-cells'
import type { Row } from '../read-table'
import { readVariants } from './read-variants'
import { SHOPIFY_HEADERS, type Sheet } from './shopify-columns'

type Group = [Row, ...Row[]]

/**
 * A product's rows share a handle. A template filled in with none gets them from its titles, but
 * among rows that have one, a row without is more likely a total or a note than a product.
 */
function groupByHandle(rows: Row[], sheet: Sheet): Map<string, Group> {
  const groups = new Map<string, Group>()
  const field = rows.some((row) => sheet.cell(row, 'handle').text) ? 'handle' : 'title'
  for (const row of rows) {
    const cell = sheet.cell(row, field)
    const handle = slugify(readLine(cell, MAX_NAME_LENGTH, sheet))
    const group = groups.get(handle)
    if (!handle) sheet.complain('missingHandle', cell)
    else if (group) group.push(row)
    else groups.set(handle, [row])
  }
  return groups
}

function readItem(handle: string, group: Group, sheet: Sheet): ImportItem {
  // The product's own cells are on its first row, unless someone has sorted the sheet.
  const [first = group[0], ...others] = group.filter((row) => sheet.cell(row, 'title').text)
  const title = sheet.cell(first, 'title')
  const name = readLine(title, MAX_NAME_LENGTH, sheet)
  if (!name) sheet.complain('missingName', title)
  for (const row of others.filter((other) => sheet.cell(other, 'title').text !== title.text)) {
    sheet.complain('repeatedHandle', sheet.cell(row, 'handle'), { row: first.number })
  }

  const flags = [sheet.cell(first, 'published'), sheet.cell(first, 'status')].flatMap(
    (cell) => readFlag(cell, sheet) ?? [],
  )
  const categoryPath = sheet.cell(first, 'category').text.split('>').reverse()
  return {
    row: first.number,
    handle,
    name,
    description: htmlToRichText(sheet.cell(first, 'description').text),
    categoryHints: [sheet.cell(first, 'type').text, ...categoryPath, name]
      .map((hint) => hint.trim())
      .filter(Boolean),
    visible: flags.length > 0 ? flags.every(Boolean) : undefined,
    ...readVariants(first, group, sheet),
  }
}

export const shopifyLayout: Layout = {
  name: 'shopify',
  isHeader: (cells) =>
    [SHOPIFY_HEADERS.handle, SHOPIFY_HEADERS.title, SHOPIFY_HEADERS.price].every(
      (headers) => findColumn(cells, headers).length > 0,
    ),
  readItems: ({ header, rows }, complain, decimal) => {
    const columns = mapColumns(header, SHOPIFY_HEADERS, complain)
    if (!columns.has('stock')) complain('noStockColumn', WHOLE_FILE)
    const prices = rows.flatMap((row) => [
      columns.cell(row, 'price').text,
      columns.cell(row, 'compareAtPrice').text,
    ])
    const sheet = { ...columns, complain, decimal: decimal ?? detectDecimalMark(prices) }
    return [...groupByHandle(rows, sheet)].map(([handle, group]) => readItem(handle, group, sheet))
  },
}
