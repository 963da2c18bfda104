import { unescape } from 'node:querystring'
import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { productSlug } from '@vitrina/shared/catalog/product-slug'
import { textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import {
  inEachSearchText,
  SEARCH_TEXT_LIMITS,
  type SearchText,
} from '@vitrina/shared/platform/search-texts'
import type { Group } from './layout'
import { cellWith, rowWith } from './product-cells'
import { FORMULA_ERROR, lineOf, readLine } from './read-cells'
import type { Sheet } from './sheet'

/** One that is too long is cut, since search engines show less than that anyway. */
function readSearchText(
  field: SearchText,
  name: Localized,
  group: Group,
  sheet: Sheet,
): Localized | undefined {
  const { searchText = (text) => text } = sheet.layout
  const lines = sheet.texts(rowWith(field, group, sheet), field).flatMap(([locale, cell]) => {
    const line = searchText(lineOf(cell, sheet), textIn(locale, name))
    const kept = line.slice(0, SEARCH_TEXT_LIMITS[field]).trim()
    return kept && !FORMULA_ERROR.test(kept) ? [[locale, kept] as const] : []
  })
  return lines.length > 0 ? Object.fromEntries(lines) : undefined
}

/** Where a product's page is, and what search engines show of it. */
export function readAddress(
  name: Localized,
  group: Group,
  sheet: Sheet,
): Pick<ImportItem, 'slug' | 'slugSource' | SearchText> {
  // WordPress stores a slug's other letters with escapes.
  const slug = unescape(readLine(cellWith('slug', group, sheet), MAX_NAME_LENGTH, sheet))
  const isByHandle = group.hasHandle && !sheet.layout.linksByName
  return {
    slug: productSlug(slug) || undefined,
    slugSource: isByHandle ? group.handle : textIn(sheet.locale, name),
    ...inEachSearchText((field) => readSearchText(field, name, group, sheet)),
  }
}
