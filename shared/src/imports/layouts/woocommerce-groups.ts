import { MAX_NAME_LENGTH } from '../../catalog/catalog-terms'
import { breathe } from '../../spreadsheets/breathe'
import type { Row } from '../../spreadsheets/rows'
import { slugify } from '../../text/slugify'
import { excerpt } from '../problems'
import { isBlank, lineOf } from '../read-cells'
import type { Sheet } from '../sheet'
import type { Group } from './layout'
import { attributeCells } from './woocommerce-columns'

const TYPES = {
  variable: /variable/i,
  variation: /variation|variaci[oó]n/i,
  grouped: /grouped|agrupado/i,
  external: /extern/i,
}

export function hasType(row: Row, type: keyof typeof TYPES, sheet: Sheet): boolean {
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
export async function groupVariations(rows: Row[], sheet: Sheet): Promise<(Group | null)[]> {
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
