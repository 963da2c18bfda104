import type { Layout } from '../cells/layout'
import { commaSeparatedPaths } from '../cells/read-categories'
import { findStockMarks } from '../columns/stock-columns'
import { groupByName } from './group-rows'
import { EXTRA_HEADERS, SHEET_HEADERS, WEIGHT_PATTERN } from './sheet'

const HEADERS = {
  handle: ['Identificador de URL', 'Identificador URL', 'URL identifier'],
  name: ['Nombre', 'Name', 'Nome'],
  category: ['Categorías', 'Categories'],
  option1Name: [
    'Nombre de propiedad 1',
    'Nombre de la propiedad 1',
    'Property 1 name',
    'Nome da variação 1',
  ],
  option1Value: [
    'Valor de propiedad 1',
    'Valor de la propiedad 1',
    'Property 1 value',
    'Valor da variação 1',
  ],
  option2Name: [
    'Nombre de propiedad 2',
    'Nombre de la propiedad 2',
    'Property 2 name',
    'Nome da variação 2',
  ],
  option2Value: [
    'Valor de propiedad 2',
    'Valor de la propiedad 2',
    'Property 2 value',
    'Valor da variação 2',
  ],
  option3Name: [
    'Nombre de propiedad 3',
    'Nombre de la propiedad 3',
    'Property 3 name',
    'Nome da variação 3',
  ],
  option3Value: [
    'Valor de propiedad 3',
    'Valor de la propiedad 3',
    'Property 3 value',
    'Valor da variação 3',
  ],
  price: ['Precio', 'Price', 'Preço'],
  salePrice: ['Precio promocional', 'Promotional price', 'Preço promocional'],
  stock: ['Stock', 'Estoque', ...SHEET_HEADERS.stock],
  sku: ['SKU'],
  visible: ['Mostrar en tienda', 'Mostrar en mi tienda', 'Show in store', 'Exibir na loja'],
  description: ['Descripción', 'Description', 'Descrição'],
  pictures: SHEET_HEADERS.pictures,
  status: ['Visibilidad', 'Visibility', 'Visibilidade'],
  ...EXTRA_HEADERS,
}

export const tiendanubeLayout: Layout = {
  name: 'tiendanube',
  signs: [HEADERS.handle],
  headers: HEADERS,
  patterns: {
    visible: /^(mostrar|exibir|show|display)-.*(tienda|loja|store)|^visible$/,
    status: /^visibili/,
    weight: WEIGHT_PATTERN,
  },
  refine: findStockMarks,
  hasEntities: true,
  weightUnit: 'kg',
  categories: commaSeparatedPaths,
  group: groupByName,
}
