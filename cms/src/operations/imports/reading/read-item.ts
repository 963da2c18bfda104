import { MAX_NAME_LENGTH, MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import { MAX_TAG_LENGTH, MAX_TAGS, tidyTags } from '@vitrina/shared/catalog/tags'
import { textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type {
  ImportItem,
  ImportOptionValue,
  ImportVariant,
} from '@vitrina/shared/operations/import-item'
import { excerpt } from '@vitrina/shared/operations/problems'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { Row } from '../../../platform/spreadsheets/rows'
import { htmlToRichText } from './cells/html-to-rich-text'
import type { Group } from './cells/layout'
import { optionValueKey } from './cells/option-keys'
import { cellWith, rowWith } from './cells/product-cells'
import { readAddress } from './cells/read-address'
import { readCategories } from './cells/read-categories'
import { isBlank, lineOf, readFlag, readLines } from './cells/read-cells'
import { readOptions, type ReadOption } from './cells/read-options'
import { readPictures } from './cells/read-pictures'
import { readVariantStock } from './cells/read-stock'
import { readValues } from './cells/read-values'
import type { Sheet } from './cells/sheet'
import { meaningOf } from './cells/stock-words'

function valueOf(row: Row, { name, column, values }: ReadOption, sheet: Sheet): ImportOptionValue {
  const value = values.get(row) ?? { label: {} }
  if (!textIn('es', value.label)) {
    const option = excerpt(textIn(sheet.locale, name))
    sheet.complain('missingOptionValue', { row: row.number, column }, { option })
  }
  return value
}

function labelsOf(values: ImportOptionValue[]): string[] {
  return values.map(({ label }) => textIn('es', label))
}

function keyOf(values: ImportOptionValue[]): string {
  return labelsOf(values).map(optionValueKey).join('\n')
}

function numbered(value: ImportOptionValue, number: number): ImportOptionValue {
  const texts = Object.entries(value.label).map(([locale, text]) => [locale, `${text} (${number})`])
  return { ...value, label: Object.fromEntries(texts) as Localized }
}

/**
 * Each variant's values. To a platform "negro" and "Negro" are two, each with its price and stock,
 * so the later one gets a number.
 */
function readOptionValues(rows: Row[], options: ReadOption[], sheet: Sheet): ImportOptionValue[][] {
  const { isHomeMade, isVerbatim } = sheet.layout
  const seen = new Map<string, { row: number; spellings: string[][] }>()
  return rows.map((row) => {
    const values = options.map((option) => valueOf(row, option, sheet))
    const labels = labelsOf(values)
    const earlier = seen.get(keyOf(values))
    if (!earlier) {
      seen.set(keyOf(values), { row: row.number, spellings: [labels] })
      return values
    }
    const [at = -1, ...others] = earlier.spellings.map((spelling) =>
      spelling.findIndex((label, index) => label !== labels[index]),
    )
    const number = earlier.spellings.push(labels)
    const renamed = values.map((value, index) => (index === at ? numbered(value, number) : value))
    const place = { row: row.number, column: options[Math.max(0, at)]?.column ?? null }
    if (isHomeMade || isVerbatim || others.includes(-1) || seen.has(keyOf(renamed))) {
      sheet.complain('repeatedVariant', place, { row: earlier.row })
      return values
    }
    seen.set(keyOf(renamed), { row: row.number, spellings: [labelsOf(renamed)] })
    const value = excerpt(labelsOf(renamed)[at] ?? '')
    sheet.complain('renamedValue', place, { row: earlier.row, value })
    return renamed
  })
}

function readVariants(group: Group, options: ReadOption[], sheet: Sheet): ImportVariant[] {
  const { first, variants } = group
  if (variants.length === 0) sheet.complain('missingPrice', sheet.cell(first, 'price'))
  const optionValues = readOptionValues(variants, options, sheet)
  return variants.map((row, index) => ({
    id: sheet.cell(row, 'variantId').text || undefined,
    exported: sheet.cell(row, 'exported').text || undefined,
    ...readValues(row, group, sheet),
    ...readVariantStock(row, group, sheet),
    optionValues: optionValues[index] ?? [],
  }))
}

/** False for a product with too many to be worth reading. */
function checkVariantCount({ first, variants }: Group, sheet: Sheet): boolean {
  const fits = variants.length <= MAX_VARIANTS
  if (!fits)
    sheet.complain('tooManyVariants', sheet.anyText(first, 'name'), { limit: MAX_VARIANTS })
  return fits
}

const MAX_DESCRIPTION_LENGTH = 200_000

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

function usualVisibility(row: Row, sheet: Sheet): boolean | undefined {
  // A status such as "agotado" is about the stock.
  const statuses = sheet.cells(row, 'status').filter(({ text }) => !meaningOf(text))
  const flags = [sheet.cell(row, 'visible'), ...statuses].flatMap(
    (cell) => readFlag(cell, sheet) ?? [],
  )
  return flags.length > 0 ? flags.every(Boolean) : undefined
}

function readVisibility(group: Group, sheet: Sheet): boolean | undefined {
  const { isVerbatim, isHomeMade, visible = usualVisibility } = sheet.layout
  if (group.isHidden) return false
  if (isVerbatim) return readFlag(cellWith('visible', group, sheet), sheet)
  const isVisible = visible(group.first, sheet)
  const quiet = { ...sheet, complain: () => undefined }
  for (const row of isHomeMade ? group.variants : []) {
    if (visible(row, quiet) !== (isVisible === false)) continue
    sheet.complain('mixedVisibility', { row: row.number, column: null })
  }
  return isVisible
}

/** In another shop's file, a blank cell leaves the stored tags alone. */
function readTags(group: Group, sheet: Sheet): string[] | undefined {
  const cell = cellWith('tags', group, sheet)
  const { isVerbatim, isHomeMade } = sheet.layout
  if (!sheet.has('tags') || (!isVerbatim && isBlank(cell))) return undefined
  const text = isHomeMade ? cell.text.replace(/[;|\n]/g, ',') : cell.text
  const line = lineOf({ ...cell, text }, sheet)
  const tags = tidyTags([isVerbatim ? line : line.replaceAll('\\,', ' ')])
  const kept = tags.filter((tag) => tag.length <= MAX_TAG_LENGTH).slice(0, MAX_TAGS)
  if (kept.length < tags.length) {
    sheet.complain('tooManyTags', cell, { limit: MAX_TAGS, length: MAX_TAG_LENGTH })
  }
  return kept
}

/** The item is sound only if nothing was complained of in its rows. */
export function readItem(group: Group, sheet: Sheet): ImportItem | null {
  if (!checkVariantCount(group, sheet)) return null
  const { first, handle, hasHandle } = group
  const name = readLines(sheet.texts(first, 'name'), MAX_NAME_LENGTH, sheet)
  const shownName = textIn(sheet.locale, name)
  if (!shownName) sheet.complain('missingName', sheet.anyText(first, 'name'))
  const options = readOptions(group, sheet)
  return {
    row: first.number,
    id: cellWith('productId', group, sheet).text || undefined,
    handle,
    hasHandle,
    name,
    description: readDescription(rowWith('description', group, sheet), sheet),
    ...readAddress(name, group, sheet),
    ...readCategories(group, shownName, sheet),
    visible: readVisibility(group, sheet),
    featured: readFlag(cellWith('featured', group, sheet), sheet),
    pickupOnly: readFlag(cellWith('pickupOnly', group, sheet), sheet),
    tags: readTags(group, sheet),
    options: options.map((option) => ({ name: option.name })),
    variants: readVariants(group, options, sheet),
    pictures: readPictures(group, options, sheet),
  }
}
