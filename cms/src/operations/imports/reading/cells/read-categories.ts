import { DEPARTMENTS, MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { ImportCategory, ImportItem } from '@vitrina/shared/operations/import-item'
import { slugify } from '@vitrina/shared/platform/slugify'
import type { Row } from '../../../../platform/spreadsheets/rows'
import type { Group } from './layout'
import { cellWith, rowWith } from './product-cells'
import { lineOf, readLine, readLines } from './read-cells'
import type { Sheet } from './sheet'

const MAX_HINTS = 12
const NO_CATEGORY =
  /^(uncategori[sz]ed|sin-(categori(a|zar)|departamento|definir)|ningun[ao]|n-a|sem-categoria|all(-products)?|shop-all|todos?(-los-productos)?)$/

/** Each is a path, such as "Ropa > Suéteres". */
export function commaSeparatedPaths(row: Row, sheet: Sheet): string[] {
  return lineOf(sheet.anyText(row, 'category'), sheet).split(/(?<!\\),/)
}

function tidyPaths(paths: string[]): string[] {
  return paths
    .map((path) => path.replaceAll('\\,', ',').trim().slice(0, MAX_NAME_LENGTH))
    .filter(Boolean)
}

export function saysNothing(path: string): boolean {
  return NO_CATEGORY.test(slugify(path))
}

function depthOf(path: string): number {
  return path.split('>').length
}

function readOwnCategory(group: Group, sheet: Sheet): ImportCategory | undefined {
  if (!sheet.layout.isVerbatim && !sheet.has('categorySlug')) return undefined
  const slug = readLine(cellWith('categorySlug', group, sheet), MAX_NAME_LENGTH, sheet) || undefined
  const texts = sheet.texts(rowWith('category', group, sheet), 'category')
  const names = readLines(texts, MAX_NAME_LENGTH, sheet)
  const name = LOCALES.some((locale) => names[locale]) ? names : undefined
  const { text } = cellWith('department', group, sheet)
  const department = DEPARTMENTS.find((key) => key === text)
  return slug || name ? { slug, name, department } : undefined
}

type Categories = Pick<ImportItem, 'category' | 'categoryText' | 'categoryHints' | 'chosenCategory'>

export function readCategories(group: Group, productName: string, sheet: Sheet): Categories {
  const row = rowWith('category', group, sheet)
  const listed = tidyPaths(
    sheet.layout.categories?.(row, sheet) ?? [lineOf(sheet.anyText(row, 'category'), sheet)],
  )
  // The platform's standard category comes after the owner's own, however deep it goes.
  const standard = tidyPaths([sheet.cell(row, 'taxonomy').text])
  const paths = [...listed.toSorted((a, b) => depthOf(b) - depthOf(a)), ...standard].sort(
    (a, b) => Number(saysNothing(a)) - Number(saysNothing(b)),
  )
  const steps = paths.flatMap((path) => path.split('>').reverse()).slice(0, MAX_HINTS)
  // A choice may also be keyed by the first path as the file has it.
  const [chosenCategory] = [paths[0], listed[0]].flatMap(
    (path) => (path && sheet.chosenCategories.get(path)) || [],
  )
  return {
    category: readOwnCategory(group, sheet),
    ...(chosenCategory && { chosenCategory }),
    categoryText: paths[0],
    categoryHints: [...steps, productName].map((hint) => hint.trim()).filter(Boolean),
  }
}
