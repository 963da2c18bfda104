import type { Layout } from '../cells/layout'
import { listPictures } from '../cells/read-pictures'
import { findStockMarks } from '../columns/stock-columns'
import { groupByName, groupRows, handleFrom } from './group-rows'
import { EXTRA_HEADERS, SHEET_HEADERS, WEIGHT_PATTERN } from './sheet'

export const shopifyLayout: Layout = {
  name: 'shopify',
  signs: [
    ['Handle', 'URL handle'],
    ['Title'],
    ['Variant Price', 'Option1 Value', 'Inventory quantity', 'Body (HTML)'],
  ],
  // The older header first, then the newer one.
  headers: {
    handle: ['Handle', 'URL handle'],
    name: ['Title'],
    description: ['Body (HTML)', 'Description'],
    category: ['Type', 'Custom product type'],
    taxonomy: ['Product Category', 'Standardized product type'],
    visible: ['Published', 'Published on online store'],
    status: ['Status'],
    option1Name: ['Option1 Name'],
    option1Value: ['Option1 Value'],
    option2Name: ['Option2 Name'],
    option2Value: ['Option2 Value'],
    option3Name: ['Option3 Name'],
    option3Value: ['Option3 Value'],
    sku: ['Variant SKU', 'SKU'],
    stock: ['Variant Inventory Qty', 'Inventory quantity', ...SHEET_HEADERS.stock],
    price: ['Variant Price', 'Price'],
    compareAtPrice: ['Variant Compare At Price', 'Compare-at price'],
    pictures: ['Image Src', 'Product image URL'],
    variantPicture: ['Variant Image', 'Variant image URL'],
    ...EXTRA_HEADERS,
    // In grams, whichever unit the shop shows.
    weight: ['Variant Grams', 'Weight value (grams)'],
    cost: ['Cost per item', 'Variant Cost', ...EXTRA_HEADERS.cost],
    barcode: ['Variant Barcode', 'Variant Barcodes', 'Barcodes', ...EXTRA_HEADERS.barcode],
  },
  patterns: { weight: WEIGHT_PATTERN },
  refine: findStockMarks,
  hasEntities: true,
  // A template filled in with no handles gets them from its titles, but among rows that have one,
  // a row without is more likely a total or a note than a product.
  group: (rows, sheet) => {
    if (!rows.some((row) => sheet.cell(row, 'handle').text)) return groupByName(rows, sheet)
    return groupRows(rows, sheet, (row) => {
      const cell = sheet.cell(row, 'handle')
      const handle = handleFrom(cell, sheet)
      if (!handle) sheet.complain('missingHandle', cell)
      return handle
    })
  },
  // The gallery runs down the rows, and has nothing to do with the variant beside it.
  pictures: (cell) => listPictures(cell, undefined),
}
