import type { Row } from '../../spreadsheets/rows'
import { htmlToRichText, withLineBreaks } from '../html-to-rich-text'
import { asFlag, isBlank, readFlag, readStock } from '../read-cells'
import type { Sheet } from '../sheet'
import type { Group, Layout } from './layout'
import { attributeCells, isOnSale } from './woocommerce-columns'
import { groupVariations, hasType } from './woocommerce-groups'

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
