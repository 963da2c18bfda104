import { DEPARTMENTS, MAX_NAME_LENGTH } from '../catalog/catalog-terms'
import type { RichText } from '../content/rich-text'
import { LOCALES, textIn, type Localized } from '../i18n/locales'
import type { Row } from '../spreadsheets/rows'
import { htmlToRichText } from './html-to-rich-text'
import type { TextField } from './import-fields'
import type { ImportCategory, ImportItem } from './import-item'
import type { Group } from './layouts/layout'
import { lineOf, readFlag, readLine, readLines } from './read-cells'
import { readOptions } from './read-options'
import { readPictures } from './read-pictures'
import { checkVariantCount, readVariants } from './read-variants'
import type { Sheet } from './sheet'

const MAX_DESCRIPTION_LENGTH = 200_000
const MAX_HINTS = 12

/** An owner may write a product's description or category on any one of its rows. */
function rowWith(field: TextField, { first, rows }: Group, sheet: Sheet): Row {
  // A WooCommerce variation's text is its own.
  const candidates = sheet.has('parent') ? [] : [first, ...rows]
  return candidates.find((row) => sheet.anyText(row, field).text) ?? first
}

function readDescription(row: Row, sheet: Sheet): Localized<RichText> {
  const convert = sheet.layout.description ?? htmlToRichText
  const texts = sheet.texts(row, 'description')
  const short = sheet.cell(row, 'shortDescription')
  if (!texts.some(([, cell]) => cell.text.includes(short.text)))
    texts.unshift([sheet.locale, short])

  const description: Localized<RichText> = {}
  for (const [locale, cell] of texts) {
    if (cell.text.length > MAX_DESCRIPTION_LENGTH) {
      sheet.complain('tooLong', cell, { limit: MAX_DESCRIPTION_LENGTH })
      continue
    }
    const richText = cell.text ? convert(cell.text.replace(/^'(?=[-+=@])/, '')) : null
    if (!richText) continue
    richText.root.children.unshift(...(description[locale]?.root.children ?? []))
    description[locale] = richText
  }
  return description
}

/** Each is a path, such as "Ropa > Suéteres". */
function categoryPaths(row: Row, sheet: Sheet): string[] {
  const text = lineOf(sheet.anyText(row, 'category'), sheet)
  const paths = sheet.layout.listsCategories ? text.split(/(?<!\\),/) : [text]
  return [...paths, sheet.cell(row, 'taxonomy').text]
    .map((path) => path.replaceAll('\\,', ',').trim().slice(0, MAX_NAME_LENGTH))
    .filter(Boolean)
}

function readCategory(row: Row, sheet: Sheet): ImportCategory | undefined {
  const slug = readLine(sheet.cell(row, 'categorySlug'), MAX_NAME_LENGTH, sheet)
  if (!slug) return undefined
  const name = readLines(sheet.texts(row, 'category'), MAX_NAME_LENGTH, sheet)
  const department = DEPARTMENTS.find((key) => key === sheet.cell(row, 'department').text)
  return { slug, name: LOCALES.some((locale) => name[locale]) ? name : undefined, department }
}

function usualVisibility(row: Row, sheet: Sheet): boolean | undefined {
  const flags = [sheet.cell(row, 'visible'), sheet.cell(row, 'status')].flatMap(
    (cell) => readFlag(cell, sheet) ?? [],
  )
  return flags.length > 0 ? flags.every(Boolean) : undefined
}

/** The item is sound only if nothing was complained of in its rows. */
export function readItem(group: Group, sheet: Sheet): ImportItem | null {
  if (!checkVariantCount(group, sheet)) return null
  const { first, handle } = group
  const name = readLines(sheet.texts(first, 'name'), MAX_NAME_LENGTH, sheet)
  const shownName = textIn(sheet.locale, name)
  if (!shownName) sheet.complain('missingName', sheet.anyText(first, 'name'))
  const options = readOptions(group, sheet)
  const categoryRow = rowWith('category', group, sheet)
  const paths = categoryPaths(categoryRow, sheet)
  const steps = paths.flatMap((path) => path.split('>').reverse()).slice(0, MAX_HINTS)
  return {
    row: first.number,
    handle,
    name,
    description: readDescription(rowWith('description', group, sheet), sheet),
    category: readCategory(categoryRow, sheet),
    categoryText: paths[0],
    categoryHints: [...steps, shownName].map((hint) => hint.trim()).filter(Boolean),
    visible: (sheet.layout.visible ?? usualVisibility)(first, sheet),
    featured: readFlag(sheet.cell(first, 'featured'), sheet),
    options: options.map((option) => ({ name: option.name })),
    variants: readVariants(group, options, sheet),
    pictures: readPictures(group, options, sheet),
  }
}
