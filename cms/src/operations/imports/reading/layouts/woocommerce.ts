import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { excerpt } from '@vitrina/shared/operations/problems'
import { slugify } from '@vitrina/shared/platform/slugify'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { htmlToRichText, withLineBreaks } from '../cells/html-to-rich-text'
import type { Group, Layout } from '../cells/layout'
import { asFlag, isBlank, lineOf, readFlag, readStock } from '../cells/read-cells'
import type { OptionCells } from '../cells/read-options'
import type { Cell, Sheet, Texts } from '../cells/sheet'

const ATTRIBUTE_NAME = /^(?:attribute(\d+)name|nombredel?atributo(\d+))$/
const ATTRIBUTE_VALUES = /^(?:attribute(\d+)values?|valor(?:es)?del?atributo(\d+))$/
const SALE_STARTS = /^datesalepricestarts$|(empieza|comienza|inicio).*(rebaja|oferta)/
const SALE_ENDS = /^datesalepriceends$|(termina|fin).*(rebaja|oferta)/

/** Columns that are found by their headers alone: a file has any number of attributes. */
interface Positions {
  attributes: { name: number; values: number }[]
  saleStarts: number
  saleEnds: number
}

const POSITIONS = new WeakMap<Sheet, Positions>()

function findPositions({ columns }: Sheet): Positions {
  const keys = columns.map(({ header }) => slugify(header).replaceAll('-', ''))
  const numbers = (pattern: RegExp): string[] =>
    keys.map((key) => pattern.exec(key)?.slice(1).join('') ?? '')
  const ofValues = numbers(ATTRIBUTE_VALUES)
  return {
    attributes: numbers(ATTRIBUTE_NAME).flatMap((number, name) =>
      number ? [{ name, values: ofValues.indexOf(number) }] : [],
    ),
    saleStarts: keys.findIndex((key) => SALE_STARTS.test(key)),
    saleEnds: keys.findIndex((key) => SALE_ENDS.test(key)),
  }
}

function positionsIn(sheet: Sheet): Positions {
  const positions = POSITIONS.get(sheet) ?? findPositions(sheet)
  POSITIONS.set(sheet, positions)
  return positions
}

/** Only a variation's attributes are options: a simple product's merely describe it. */
function attributeCells(row: Row, sheet: Sheet): OptionCells[] {
  if (!sheet.cell(row, 'parent').text) return []
  const texts = (cell: Cell): Texts =>
    cell.text ? [[sheet.locale, { ...cell, text: cell.text.replaceAll('\\,', ',') }]] : []
  return positionsIn(sheet).attributes.map(({ name, values }) => {
    const [namePlace, valuePlace] = [sheet.cellAt(row, name), sheet.cellAt(row, values)]
    return { name: texts(namePlace), value: texts(valuePlace), namePlace, valuePlace }
  })
}

/** A sale price stays in the file before its sale starts and after it ends. */
function isOnSale(row: Row, sheet: Sheet): boolean {
  const { saleStarts, saleEnds } = positionsIn(sheet)
  const today = new Date().toISOString().slice(0, 10)
  const [starts = today, ends = today] = [saleStarts, saleEnds].map(
    (column) => /^\d{4}-\d\d-\d\d/.exec(row.cells[column] ?? '')?.[0],
  )
  return starts <= today && today <= ends
}

const TYPES = {
  variable: /variable/i,
  variation: /variation|variaci[oó]n/i,
  grouped: /grouped|agrupado/i,
  external: /extern/i,
}

function hasType(row: Row, type: keyof typeof TYPES, sheet: Sheet): boolean {
  return TYPES[type].test(sheet.cell(row, 'type').text)
}

/** The export has no handles. A SKU or an id outlasts a change of name. */
function freeHandle(row: Row, taken: Set<string>, sheet: Sheet): string {
  const [sku, id, name] = [
    sheet.cell(row, 'sku'),
    sheet.cell(row, 'id'),
    sheet.anyText(row, 'name'),
  ]
  const handle = [sku.text, id.text && `woocommerce ${id.text}`, name.text]
    .map((text) => slugify(text).slice(0, MAX_NAME_LENGTH))
    .find((slug) => slug && !taken.has(slug))
  if (!handle && name.text) sheet.complain('repeatedProduct', name)
  taken.add(handle ?? '')
  return handle ?? ''
}

/** A variation without a value for an attribute stands for any of them, which ours can't. */
function warnOfAnyValue({ variants }: Group, sheet: Sheet): void {
  const cells = variants.flatMap((row) => attributeCells(row, sheet))
  const settled = new Set(cells.flatMap(({ name, value }) => (value[0] ? name[0]?.[1].text : [])))
  for (const { name, valuePlace } of cells) {
    const option = name[0]?.[1].text
    if (!option || settled.has(option)) continue
    settled.add(option)
    sheet.complain('anyValue', valuePlace, { option: excerpt(option) })
  }
}

function finish(group: Group, sheet: Sheet): Group | null {
  const { first, variants } = group
  const type = sheet.cell(first, 'type')
  const isExternal = hasType(first, 'external', sheet)
  const hasPrice = !isBlank(sheet.cell(first, 'price'))
  if (hasType(first, 'grouped', sheet) || (isExternal && !hasPrice)) {
    sheet.complain('notForSale', type)
    return null
  }
  if (isExternal) sheet.complain('externalProduct', type)
  if (variants.length === 0 && !hasPrice && hasType(first, 'variable', sheet)) {
    sheet.complain('noVariations', type)
    return null
  }
  warnOfAnyValue(group, sheet)
  return variants.length > 0 ? group : { ...group, variants: [first] }
}

/** A variation may stand anywhere in the file, and names its parent by SKU or as "id:44". */
async function groupVariations(rows: Row[], sheet: Sheet): Promise<(Group | null)[]> {
  const groups: Group[] = []
  const variations: Row[] = []
  const handles = new Set<string>()
  const parents = new Map<string, Group>()
  const keyOf = (row: Row, field: 'id' | 'sku' | 'parent'): string =>
    lineOf(sheet.cell(row, field), sheet).toLowerCase().replace(/^id: /, 'id:')

  for (const row of rows) {
    await breathe()
    if (hasType(row, 'variation', sheet)) {
      variations.push(row)
      continue
    }
    const group = { handle: freeHandle(row, handles, sheet), first: row, rows: [row], variants: [] }
    groups.push(group)
    if (!hasType(row, 'variable', sheet)) continue
    if (keyOf(row, 'id')) parents.set(`id:${keyOf(row, 'id')}`, group)
    if (keyOf(row, 'sku')) parents.set(keyOf(row, 'sku'), group)
  }

  for (const row of variations) {
    await breathe()
    const key = keyOf(row, 'parent')
    const parent = parents.get(key) ?? parents.get(`id:${key}`)
    const published = sheet.cell(row, 'visible')
    parent?.rows.push(row)
    if (!parent) sheet.complain('missingParent', sheet.cell(row, 'parent'), { value: excerpt(key) })
    else if (published.text === '0' && sheet.cell(parent.first, 'visible').text === '1') {
      sheet.complain('disabledVariation', published)
    } else parent.variants.push(row)
  }

  const finished: (Group | null)[] = []
  for (const group of groups) {
    finished.push(finish(group, sheet))
    await breathe()
  }
  return finished
}

const HEADERS = {
  id: ['ID'],
  type: ['Type', 'Tipo'],
  sku: ['SKU'],
  name: ['Name', 'Nombre'],
  visible: ['Published', 'Publicado'],
  featured: ['Is featured?', '¿Está destacado?', '¿Destacado?'],
  status: [
    'Visibility in catalog',
    'Visibility in catalogue',
    'Visibilidad en el catálogo',
    'Visibilidad en catálogo',
  ],
  shortDescription: ['Short description', 'Descripción corta', 'Descripción breve'],
  description: ['Description', 'Descripción'],
  inStock: ['In stock?', '¿En inventario?', '¿En stock?', '¿Hay existencias?'],
  stock: ['Stock', 'Inventario', 'Existencias'],
  salePrice: ['Sale price', 'Precio rebajado', 'Precio de oferta', 'Precio en oferta'],
  price: ['Regular price', 'Precio normal', 'Precio regular', 'Precio habitual'],
  category: ['Categories', 'Categorías'],
  pictures: ['Images', 'Imágenes'],
  parent: ['Parent', 'Superior', 'Principal', 'Padre'],
}

/** Its count is kept by the product, for all its variations together. */
function sharesStock(row: Row, { first }: Group, sheet: Sheet): boolean {
  const cell = sheet.cell(row, 'stock')
  if (/^parent$/i.test(cell.text)) return true
  return row !== first && isBlank(cell) && !isBlank(sheet.cell(first, 'stock'))
}

function stock(row: Row, group: Group, sheet: Sheet): number | null | undefined {
  const cell = sheet.cell(row, 'stock')
  if (sharesStock(row, group, sheet)) {
    if (group.variants.length === 1) return readStock(sheet.cell(group.first, 'stock'), sheet)
    // Giving each the whole count would sell it several times over.
    sheet.complain('sharedStock', cell)
    return 0
  }
  if (isBlank(cell) && asFlag(sheet.cell(row, 'inStock')) === false) return 0
  return sheet.has('stock') ? readStock(cell, sheet) : undefined
}

function visible(row: Row, sheet: Sheet): boolean | undefined {
  if (hasType(row, 'external', sheet) || asFlag(sheet.cell(row, 'status')) === false) return false
  const cell = sheet.cell(row, 'visible')
  // 2 is "pending review".
  return cell.text === '2' ? false : readFlag(cell, sheet)
}

export const wooCommerceLayout: Layout = {
  name: 'woocommerce',
  signs: [
    HEADERS.price,
    HEADERS.type,
    [...HEADERS.parent, ...HEADERS.status, 'Attribute 1 name', 'Nombre del atributo 1'],
  ],
  headers: HEADERS,
  listsCategories: true,
  group: groupVariations,
  // WordPress makes paragraphs of lines, and the export writes a line's end as "\n".
  description: (html) => htmlToRichText(withLineBreaks(html.replace(/\n?\\n/g, '\n'))),
  visible,
  optionCells: attributeCells,
  stock,
  isOnSale,
}
