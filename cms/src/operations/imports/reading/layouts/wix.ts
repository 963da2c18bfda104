import { readNumber } from '@vitrina/shared/operations/numbers'
import { excerpt } from '@vitrina/shared/operations/problems'
import { isAmount } from '@vitrina/shared/platform/pesos'
import { compactSlug } from '@vitrina/shared/platform/slugify'
import { decodeHTMLStrict } from 'entities'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { expandRow, withCells } from '../cells/expand-row'
import type { Group, Layout, Prices, Units, VariantRow } from '../cells/layout'
import { asFlag, isBlank, lineOf, readPrice } from '../cells/read-cells'
import type { OptionCells } from '../cells/read-options'
import { listPictures } from '../cells/read-pictures'
import { readStock } from '../cells/read-stock'
import { usualPrices } from '../cells/read-values'
import { perSheet, type Cell, type Sheet, type Texts } from '../cells/sheet'
import { groupByName } from './group-rows'
import { WEIGHT_PATTERN } from './sheet'

const MEDIA = 'https://static.wixstatic.com/media/'
/** The export names a picture by its id in Wix's library. */
const MEDIA_ID =
  /^(?:wix:image:\/\/v1\/)?(\w+_[\da-f]{32}[\w~.]*|[\da-f]{32}\.\w+|[\w-]+~mv2[\w.]*)/i
/** "#ffc0cb:Rosa", "rgb(0,0,51):Azul" or "black:Negro". */
const COLOR_CHOICE = /^(?:(#[\da-f]{6})|rgba?\(([\d, .]+)\)|#?\w+):(.+)$/i
const WRITTEN_COLOR = /^(#|rgb)/i

const positionsIn = perSheet(({ columns }) => {
  const keys = columns.map(({ header }) => compactSlug(header))
  const find = (...names: string[]): number => keys.findIndex((key) => names.includes(key))
  const options = [1, 2, 3, 4, 5, 6].map((number) => ({
    name: find(`productoptionname${number}`),
    type: find(`productoptiontype${number}`),
    choices: find(`productoptiondescription${number}`, `productoptionchoices${number}`),
  }))
  return {
    options: options.filter(({ choices }) => choices >= 0),
    primaryCategory: find('primarycategoryslug'),
    hasSlugs: keys.includes('categoryslugs'),
  }
})

function listIn(text = ''): string[] {
  return decodeHTMLStrict(text)
    .split(';')
    .map((part) => part.trim())
    .filter(Boolean)
}

function hexOf(channels = ''): string {
  const bytes = channels.split(',', 3).map((channel) => Number(channel).toString(16))
  const hex = `#${bytes.map((byte) => byte.padStart(2, '0')).join('')}`
  return /^#[\da-f]{6}$/.test(hex) ? hex : ''
}

function optionCells(row: Row, sheet: Sheet): OptionCells[] {
  const texts = (cell: Cell): Texts => (cell.text ? [[sheet.locale, cell]] : [])
  return positionsIn(sheet).options.map(({ name, type, choices }) => {
    const [namePlace, valuePlace] = [sheet.cellAt(row, name), sheet.cellAt(row, choices)]
    const isColor =
      /color|swatch/i.test(row.cells[type] ?? '') || WRITTEN_COLOR.test(valuePlace.text)
    const [, hex, channels, label] = (isColor && COLOR_CHOICE.exec(valuePlace.text)) || []
    return {
      name: texts(namePlace),
      value: texts({ ...valuePlace, text: label ?? valuePlace.text }),
      swatch: { ...valuePlace, text: hex ?? hexOf(channels) },
      namePlace,
      valuePlace,
    }
  })
}

/** A product without rows for its variants has every combination of its choices. */
function everyCombination(product: Row, sheet: Sheet): VariantRow[] {
  const options = positionsIn(sheet).options.map(({ choices }) =>
    listIn(product.cells[choices]).map((choice) => ({ [choices]: choice })),
  )
  const offered = options.filter(({ length }) => length > 0)
  return offered.length > 0 ? expandRow(product, offered, sheet) : [product]
}

/** A variant's row leaves out the kinds of its options, and whatever is the same as its product's. */
function completed(rows: Row[], product: Row, sheet: Sheet): VariantRow[] {
  const columnOf = (name: string): number => sheet.columns.findIndex(({ field }) => field === name)
  const sharesStock = rows.every((row) => isBlank(sheet.cell(row, 'stock')))
  const columns = [
    ...positionsIn(sheet).options.map(({ type }) => type),
    sharesStock ? columnOf('stock') : -1,
    rows.length === 1 ? columnOf('sku') : -1,
  ]
  return rows.map((row, place) => {
    const blanks = columns.filter((column) => !row.cells[column] && product.cells[column])
    const texts = Object.fromEntries(blanks.map((column) => [column, product.cells[column] ?? '']))
    const share = sharesStock ? { place, among: rows.length } : undefined
    return { ...withCells(row, texts), share }
  })
}

function withVariants(group: Group, sheet: Sheet): Group {
  const { first, rows } = group
  const ofType = (type: RegExp): Row[] =>
    rows.filter((row) => row !== first && type.test(sheet.cell(row, 'type').text))
  for (const row of ofType(/^product$/i)) {
    sheet.complain('repeatedHandle', sheet.cell(row, 'handle'), { row: first.number })
  }
  const listed = ofType(/^variant$/i)
  if (listed.length === 0) return { ...group, variants: everyCombination(first, sheet) }

  const hidden = new Set(listed.filter((row) => asFlag(sheet.cell(row, 'visible')) === false))
  // With every variant off, it is the product that is hidden.
  if (hidden.size === listed.length) {
    return { ...group, isHidden: true, variants: completed(listed, first, sheet) }
  }
  for (const row of hidden) sheet.complain('disabledVariation', sheet.cell(row, 'visible'))
  const shown = listed.filter((row) => !hidden.has(row))
  return { ...group, variants: completed(shown, first, sheet) }
}

async function group(rows: Row[], sheet: Sheet): Promise<Group[]> {
  const groups: Group[] = []
  for (const found of await groupByName(rows, sheet)) {
    groups.push(withVariants(found, sheet))
    await breathe()
  }
  return groups
}

function readSurcharge(cell: Cell, sheet: Sheet): number {
  const text = cell.text.replace(/^'?[-−](?=.)/, '')
  const size = { ...cell, text, value: cell.value && Math.abs(cell.value) }
  return (readPrice(size, sheet, 'unreadableAmount') ?? 0) * (text === cell.text ? 1 : -1)
}

/** In centavos, or NaN. */
function discountOn(price: number, product: Row, sheet: Sheet): number {
  const cell = sheet.cell(product, 'discountValue')
  if (isBlank(cell)) return 0
  const amount = Number(cell.value ?? readNumber(cell.text.replace(/%$/, ''), cell.decimal))
  const mode = sheet.cell(product, 'discountMode').text.toUpperCase()
  if (mode === 'PERCENT') return Math.round((price * amount) / 100)
  return mode === 'AMOUNT' || amount === 0 ? Math.round(amount * 100) : NaN
}

/** The older export has one price, a surcharge for each variant, and a discount on their sum. */
function prices(row: Row, product: Row, sheet: Sheet): Prices {
  const listed = usualPrices(isBlank(sheet.cell(row, 'price')) ? product : row, sheet)
  const surcharge = sheet.cell(row, 'surcharge')
  const full = listed.price + readSurcharge(surcharge, sheet)
  if (!isAmount(full)) {
    sheet.complain('unreadablePrice', surcharge, { value: excerpt(surcharge.text), example: '50' })
    return listed
  }
  if (!sheet.has('discountValue')) return { ...listed, price: full }

  const discount = discountOn(full, product, sheet)
  if (discount > 0 && discount < full) return { price: full - discount, compareAtPrice: full }
  if (discount !== 0) {
    const cell = sheet.cell(product, 'discountValue')
    sheet.complain('unreadableDiscount', cell, { value: excerpt(cell.text) })
  }
  return { price: full, compareAtPrice: listed.compareAtPrice ?? null }
}

function stock(row: Row, { first }: Group, sheet: Sheet): Units {
  if (!sheet.has('stock')) return undefined
  const cell = sheet.cell(row, 'stock')
  if (/^in[_ ]?stock$/i.test(cell.text)) return null
  if (/^out[_ ]?of[_ ]?stock$/i.test(cell.text)) return 0
  // Where the product is counted, a variant without a count has none.
  if (isBlank(cell) && /^\d/.test(sheet.cell(first, 'stock').text)) return 0
  return readStock(cell, sheet)
}

function categories(row: Row, sheet: Sheet): string[] {
  const { primaryCategory, hasSlugs } = positionsIn(sheet)
  const cells = [sheet.cellAt(row, primaryCategory), sheet.anyText(row, 'category')]
  const names = cells.flatMap((cell) => listIn(lineOf(cell, sheet)))
  if (!hasSlugs) return names
  return names.map((slug) => slug.replaceAll('-', ' ').replace(/^./, (one) => one.toUpperCase()))
}

export const wixLayout: Layout = {
  name: 'wix',
  signs: [['handleId', 'handle'], ['fieldType']],
  // The older header first, then the newer one.
  headers: {
    handle: ['handleId', 'handle'],
    type: ['fieldType'],
    name: ['name'],
    description: ['description', 'plainDescription'],
    pictures: ['productImageUrl', 'media'],
    category: ['collection', 'categorySlugs'],
    sku: ['sku'],
    price: ['price'],
    compareAtPrice: ['strikethroughPrice'],
    surcharge: ['surcharge'],
    discountMode: ['discountMode'],
    discountValue: ['discountValue'],
    visible: ['visible'],
    stock: ['inventory'],
    weight: ['weight'],
    cost: ['cost'],
    barcode: ['barcode'],
    tags: ['tags'],
  },
  patterns: { weight: WEIGHT_PATTERN },
  hasEntities: true,
  linksByName: true,
  inherited: ['weight', 'cost'],
  group,
  optionCells,
  prices,
  stock,
  categories,
  pictures: (cell) =>
    cell.text.split(';').flatMap((source) => {
      const id = MEDIA_ID.exec(source.trim())?.[1]
      return listPictures({ ...cell, text: id ? MEDIA + id : source }, undefined)
    }),
}
