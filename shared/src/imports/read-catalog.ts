import type { Locale } from '../i18n/locales'
import { decodeText } from './decode-text'
import { detectLocale } from './detect-locale'
import type { ImportItem } from './import-item'
import type { Layout } from './layout'
import type { DecimalMark } from './numbers'
import { collectProblems, isError, WHOLE_FILE, type Complain, type Problem } from './problems'
import { readTable } from './read-table'
import { shopifyLayout } from './shopify/shopify-layout'

export const MAX_FILE_MEGABYTES = 50
const LAYOUTS: Layout[] = [shopifyLayout]

/** What the owner says of a file, in place of what would be detected. */
export interface ImportChoices {
  locale?: Locale
  decimal?: DecimalMark
}

export interface ImportCatalog {
  /** The language of its text. */
  locale: Locale
  /** Empty when any problem is an error. */
  items: ImportItem[]
  problems: Problem[]
}

function layoutOf(header: string[]): Layout | undefined {
  return LAYOUTS.find((layout) => layout.isHeader(header))
}

function readItems(bytes: Uint8Array, choices: ImportChoices, complain: Complain): ImportItem[] {
  if (bytes.length > MAX_FILE_MEGABYTES * 1024 * 1024) {
    complain('tooLarge', WHOLE_FILE, { megabytes: MAX_FILE_MEGABYTES })
    return []
  }
  const text = decodeText(bytes)
  if (text === null) {
    complain('notText', WHOLE_FILE)
    return []
  }
  const table = readTable(text, (cells) => layoutOf(cells) !== undefined, complain)
  if (!table) return []
  if (table.rows.length === 0) complain('noProducts', WHOLE_FILE)
  return layoutOf(table.header.cells)?.readItems(table, complain, choices.decimal) ?? []
}

/** A file's bytes become a table, the table's header picks a layout, and the layout reads items. */
export function readCatalog(bytes: Uint8Array, choices: ImportChoices = {}): ImportCatalog {
  const { problems, complain } = collectProblems()
  const items = readItems(bytes, choices, complain)
  return {
    locale: choices.locale ?? detectLocale(items),
    items: problems.some(isError) ? [] : items,
    problems: problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  }
}
