import { describe, expect, it } from 'vitest'
import { codes, labels, read, stocks } from '../fixtures/read-lines'

const HEADER = 'Nombre,Talla,SKU,EAN,Precio,Stock'
const handles = ({ items }) => items.map(({ handle }) => handle)

describe('rows of one name', () => {
  it('are different products by their SKUs or barcodes, in whichever order', async () => {
    const rows = ['Taza,,T-1,,9,1', 'Taza,,T-2,,9,2', 'Jarro,,,11,9,3', 'Jarro,,,12,9,4']
    const catalog = await read([HEADER, ...rows])
    expect(handles(catalog)).toEqual(['taza-t-1', 'taza-t-2', 'jarro-11', 'jarro-12'])
    expect(catalog.items.some(({ hasHandle }) => hasHandle)).toBe(false)
    expect(catalog.problems).toEqual([])
    expect(handles(await read([HEADER, ...rows.toReversed()]))).toEqual(handles(catalog).reverse())
  })

  it('never take the handle of another product', async () => {
    const catalog = await read([HEADER, 'Taza,,1,,9,1', 'Taza,,2,,9,1', 'Taza 1,,,,9,1'])
    expect(handles(catalog)).toEqual(['taza-1-2', 'taza-2', 'taza-1'])
  })

  it('are variants while their sizes differ, and products where they repeat', async () => {
    const sizes = ['Saco,CH,S-1,,9,1', ',M,S-2,,9,2']
    expect(handles(await read([HEADER, ...sizes]))).toEqual(['saco'])
    expect(handles(await read([HEADER, ...sizes, 'Saco,,S-3,,9,1']))).toEqual(['saco', 'saco-s-3'])
    const catalog = await read([HEADER, ...sizes, 'Saco,CH,S-3,,9,3'])
    expect(handles(catalog)).toEqual(['saco-s-1', 'saco-s-3'])
    expect([stocks(catalog), codes(catalog)]).toEqual([[1, 2, 3], ['sameName null']])
  })

  it('are an error when nothing tells them apart', async () => {
    const catalog = await read([HEADER, 'Taza,,T-1,,9,1', 'Taza,,t-1\u200b,,9,1', 'Taza,,T-2,,9,1'])
    expect([handles(catalog), codes(catalog)]).toEqual([['taza-t-2'], ['repeatedVariant 3']])
  })
})

it('passes over a numbered empty row, but not one with a price', async () => {
  const catalog = await read([HEADER, 'Taza,,1,,9,1', ',,2,,,', ',,3,,$0.00,0', ',,4,,9,'])
  expect(codes(catalog)).toEqual(['missingName 5'])
})

it('keeps both of a platform’s values that differ only in case', async () => {
  const catalog = await read([
    'Handle,Title,Option1 Name,Option1 Value,Variant Price,Variant Inventory Qty',
    'jarra,Jarra,Color,añil,90,2',
    'jarra,,,Añil,80,5',
  ])
  expect([labels(catalog), stocks(catalog)]).toEqual([
    ['añil', 'Añil (2)'],
    [2, 5],
  ])
  expect(catalog.problems).toMatchObject([{ code: 'renamedValue', level: 'warning', row: 3 }])
})

describe('our own export', () => {
  const OWN =
    'Identificador,Nombre (es),Precio,Existencias,Nombre de la opción 1 (es),Valor de la opción 1 (es),Visible,Destacado,Categoría (es),Clave de categoría,Etiquetas,ID del producto,ID de la variante,Huella de exportación'

  it('keeps a product whole when one row’s handle is retyped', async () => {
    const { items } = await read([OWN, 'SACO,Saco,9,1,Talla,G', 'saco,Saco,9,1,Talla,CH'])
    expect(items).toMatchObject([{ handle: 'saco', variants: [{}, {}] }])
  })

  it('refuses a name that was changed in only one row', async () => {
    const catalog = await read([OWN, 'saco,Saco,9,1,Talla,G', 'saco,SACO,9,1,Talla,CH'])
    expect(codes(catalog)).toEqual(['nameDiffers 3'])
  })

  it('may be sorted, so that a product’s own cells are on any row', async () => {
    const { items } = await read(
      [
        OWN,
        'saco,Saco,9,1,Talla,G,,,,,,,v2,0a.1e5',
        'faja,Faja,9,1,,,sí,no,Fajas,,,p2,v3,007',
        'saco,Saco,9,1,Talla,CH,no,sí,Abrigos,coats,"lana, gris",p1,v1,-x',
      ],
      { categories: { Abrigos: 'tops' } },
    )
    expect(items).toMatchObject([
      {
        ...{ id: 'p1', hasHandle: true, visible: false, featured: true, tags: ['lana', 'gris'] },
        category: { slug: 'coats', name: { es: 'Abrigos' } },
        chosenCategory: 'tops',
        variants: [
          { id: 'v2', exported: '0a.1e5' },
          { id: 'v1', exported: '-x' },
        ],
      },
      { tags: [], category: { slug: undefined, name: { es: 'Fajas' } } },
    ])
  })
})

it('keeps apart namesakes of different categories that have their own codes', async () => {
  const { items, problems } = await read([
    'Clave,Producto,Categoría,Talla,Precio,Cantidad',
    'V1,Vestido,Niña,CH,200,1',
    'V2,Vestido,Novia,M,5000,1',
    'V3,Vestido,Novia,G,5000,1',
  ])
  expect([items.map(({ handle, variants }) => [handle, variants.length]), problems]).toEqual([
    [
      ['vestido-nina', 1],
      ['vestido-novia', 2],
    ],
    [],
  ])
})

it('says so when it joins rows whose brand or description differs', async () => {
  const catalog = await read([
    'Producto,Marca,Talla,Precio,Cantidad',
    'Pantalón,Una,28,900,1',
    'Pantalón,Otra,30,400,1',
  ])
  expect(catalog).toMatchObject({
    items: [{}],
    problems: [{ code: 'joinedByName', column: 'Marca' }],
  })
})
