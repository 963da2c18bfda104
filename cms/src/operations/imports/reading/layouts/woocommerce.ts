import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import type { ImportField } from '@vitrina/shared/operations/import-fields'
import { excerpt } from '@vitrina/shared/operations/problems'
import { compactSlug, fold, slugify } from '@vitrina/shared/platform/slugify'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import { breathe } from '../../../../platform/spreadsheets/breathe'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { htmlToRichText, withLineBreaks } from '../cells/html-to-rich-text'
import type { Group, Layout, Units } from '../cells/layout'
import { commaSeparatedPaths } from '../cells/read-categories'
import { asFlag, isBlank, lineOf, readFlag } from '../cells/read-cells'
import type { OptionCells } from '../cells/read-options'
import { readStock } from '../cells/read-stock'
import { perSheet, type Cell, type Sheet, type Texts } from '../cells/sheet'
import { saleDates, saleDatesIn } from './sale-dates'
import { fillVariables, SEO_PLUGIN_HEADERS } from './seo-plugins'
import { EXTRA_HEADERS, WEIGHT_PATTERN } from './sheet'

const ATTRIBUTE_NAME = /^(?:attribute(\d+)name|nombre[a-z]*atributo(\d+)|atributo(\d+)nombre)$/
const ATTRIBUTE_VALUES =
  /^(?:attribute(\d+)values?|valor[a-z]*atributo(\d+)|atributo(\d+)valor(?:es|s)?)$/

/** Found by their headers alone, since a file has any number of them. */
const attributesIn = perSheet(({ columns }) => {
  const keys = columns.map(({ header }) => compactSlug(header))
  const numbers = (pattern: RegExp): string[] =>
    keys.map((key) => pattern.exec(key)?.slice(1).join('') ?? '')
  const ofValues = numbers(ATTRIBUTE_VALUES)
  return numbers(ATTRIBUTE_NAME).flatMap((number, name) =>
    number ? [{ name, values: ofValues.indexOf(number) }] : [],
  )
})

/** Only a variation's attributes are options: a simple product's merely describe it. */
function attributeCells(row: Row, sheet: Sheet): OptionCells[] {
  if (!sheet.cell(row, 'parent').text) return []
  const texts = (cell: Cell): Texts =>
    cell.text ? [[sheet.locale, { ...cell, text: cell.text.replaceAll('\\,', ',') }]] : []
  return attributesIn(sheet).map(({ name, values }) => {
    const [namePlace, valuePlace] = [sheet.cellAt(row, name), sheet.cellAt(row, values)]
    return { name: texts(namePlace), value: texts(valuePlace), namePlace, valuePlace }
  })
}

const TYPES = {
  simple: /simple/i,
  variable: /variable/i,
  variation: /variation|variaci[oó]n/i,
  grouped: /grouped|agrupado/i,
  external: /extern/i,
}

function hasType(row: Row, type: keyof typeof TYPES, sheet: Sheet): boolean {
  return TYPES[type].test(fold(sheet.cell(row, 'type').text))
}

/** A row that names a parent is one too, unless its type says otherwise. */
function isVariation(row: Row, sheet: Sheet): boolean {
  if (hasType(row, 'variation', sheet)) return true
  const isOther = Object.values(TYPES).some((type) => type.test(sheet.cell(row, 'type').text))
  return !isOther && !isBlank(sheet.cell(row, 'parent')) && sheet.cell(row, 'parent').text !== '0'
}

/** The export has no handles. A SKU or an id outlasts a change of name. */
function freeHandle(
  row: Row,
  taken: Set<string>,
  sheet: Sheet,
): Pick<Group, 'handle' | 'hasHandle'> {
  const [sku, id, name] = [
    sheet.cell(row, 'sku'),
    sheet.cell(row, 'id'),
    sheet.anyText(row, 'name'),
  ]
  const slugs = [sku.text, id.text && `woocommerce ${id.text}`, name.text].map((text) =>
    slugify(text).slice(0, MAX_NAME_LENGTH),
  )
  const source = slugs.findIndex((slug) => slug && !taken.has(slug))
  const handle = slugs[source] ?? ''
  if (!handle && name.text) sheet.complain('repeatedProduct', name)
  taken.add(handle)
  return { handle, hasHandle: source < slugs.length - 1 }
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
    stripInvisible(lineOf(sheet.cell(row, field), sheet))
      .toLowerCase()
      .replace(/^id: /, 'id:')

  for (const row of rows) {
    await breathe()
    if (isVariation(row, sheet)) {
      variations.push(row)
      continue
    }
    const group = { ...freeHandle(row, handles, sheet), first: row, rows: [row], variants: [] }
    groups.push(group)
    if (!hasType(row, 'variable', sheet)) continue
    if (keyOf(row, 'id')) parents.set(`id:${keyOf(row, 'id').replace(/[.,]0+$/, '')}`, group)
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
  featured: ['Is featured?', '¿Está destacado?', '¿Es destacado?', '¿Destacado?'],
  status: [
    'Visibility in catalog',
    'Visibility in catalogue',
    'Visibilidad en el catálogo',
    'Visibilidad en catálogo',
  ],
  shortDescription: ['Short description', 'Descripción corta', 'Descripción breve'],
  description: ['Description', 'Descripción'],
  // `settleStock` chooses the columns of these two.
  inStock: [],
  stock: [],
  salePrice: ['Sale price', 'Precio rebajado', 'Precio de oferta', 'Precio en oferta'],
  price: ['Regular price', 'Precio normal', 'Precio regular', 'Precio habitual', 'Precio base'],
  category: ['Categories', 'Categorías'],
  pictures: ['Images', 'Imágenes'],
  parent: ['Parent', 'Superior', 'Principal', 'Padre', 'Producto padre', 'Producto principal'],
  weight: EXTRA_HEADERS.weight,
  cost: ['Cost of goods', 'Meta: _wc_cog_cost', 'Meta: _alg_wc_cog_cost', ...EXTRA_HEADERS.cost],
  barcode: EXTRA_HEADERS.barcode,
  tags: EXTRA_HEADERS.tags,
  // Only a plugin exports it.
  slug: ['Slug', 'post_name'],
  searchTitle: [...SEO_PLUGIN_HEADERS.searchTitle, ...EXTRA_HEADERS.searchTitle],
  searchDescription: [...SEO_PLUGIN_HEADERS.searchDescription, ...EXTRA_HEADERS.searchDescription],
}

const COUNTS = ['stock', 'inventario', 'existencias', 'existencia', 'disponibilidad', 'cantidad']
const WHETHER = /^(hay|esta|estaen|en|in|con)?(stock|existencias?|inventario|disponible)$/

/** One translation's "Existencias" is the count, and another's "¿Existencias?" is yes or no. */
function settleStock(headers: string[], fields: (ImportField | null)[]): void {
  const keys = headers.map(compactSlug)
  const [count] = COUNTS.flatMap((name) =>
    keys.flatMap((key, at) => (key === name && !headers[at]?.includes('?') ? at : [])),
  )
  if (count !== undefined) fields[count] = 'stock'
  const whether = keys.findIndex((key, at) => !fields[at] && WHETHER.test(key))
  if (whether >= 0) fields[whether] = 'inStock'
}

/** Its count is kept by the product, for all its variations together. */
function sharesStock(row: Row, { first }: Group, sheet: Sheet): boolean {
  const cell = sheet.cell(row, 'stock')
  if (/^parent$/i.test(cell.text)) return true
  return row !== first && isBlank(cell) && !isBlank(sheet.cell(first, 'stock'))
}

function stock(row: Row, group: Group, sheet: Sheet): Units {
  const cell = sheet.cell(row, 'stock')
  if (sharesStock(row, group, sheet)) {
    if (group.variants.length === 1) return readStock(sheet.cell(group.first, 'stock'), sheet)
    // Giving each the whole count would sell it several times over.
    sheet.complain('sharedStock', cell)
    return 0
  }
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
  // Its Spanish differs by country and by year.
  patterns: {
    featured: /^((es|esta|is)-)?(destacado|featured)$/,
    status: /^visibili/,
    salePrice: /^precio-(de-|en-|con-)?(rebaja|promocion(al)?|descuento|reducido|venta)$/,
    weight: WEIGHT_PATTERN,
    barcode: /^gtin-/,
    cost: /^cost[eo]-de-(los-|las?-)?(bienes|productos|mercancias?)/,
  },
  refine: settleStock,
  hasEntities: true,
  linksByName: true,
  inherited: ['weight', 'cost'],
  otherColumns: (sheet) => [saleDatesIn(sheet).starts, saleDatesIn(sheet).ends],
  categories: commaSeparatedPaths,
  group: groupVariations,
  // WordPress makes paragraphs of lines, and the export writes a line's end as "\n".
  description: (html) => htmlToRichText(withLineBreaks(html.replace(/\n?\\n/g, '\n'))),
  searchText: fillVariables,
  visible,
  optionCells: attributeCells,
  stock,
  saleDates,
}
