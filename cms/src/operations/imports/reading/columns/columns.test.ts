import { describe, expect, it } from 'vitest'
import { codes, read } from '../fixtures/read-lines'

const sheet = (headers: string, cells: string, mapping = {}) =>
  read([`Producto,Existencias,${headers}`, `Rebozo,2,${cells}`], { mapping })

describe('the price', () => {
  it.each([
    ['Precio,IVA,Precio con IVA', '200,32,232', 'Precio con IVA', 'Precio'],
    ['Precio de venta,Precio c/IVA', '200,232', 'Precio c/IVA', 'Precio de venta'],
    ['Precio sin IVA,Precio (IVA incluido)', '200,232', 'Precio (IVA incluido)', 'Precio sin IVA'],
    ['Precio,Precio + IVA', '200,216', 'Precio + IVA', 'Precio'],
    ['Precio,PrecioNeto', '200,232', 'PrecioNeto', 'Precio'],
    ['Sin IVA,Con IVA,Precio USD', '200,232,12', 'Con IVA', 'Sin IVA, Precio USD'],
    ['Price excl. tax,Price incl. tax', '200,232', 'Price incl. tax', 'Price excl. tax'],
    ['Precio de lista,Precio público', '300,232', 'Precio público', 'Precio de lista'],
  ])('among %s is named in a warning', async (headers, cells, value, others) => {
    const catalog = await sheet(headers, cells)
    const cell = cells.split(',')[headers.split(',').indexOf(value)]
    expect(catalog.items[0]?.variants[0]?.price).toBe(Number(cell) * 100)
    expect(catalog.problems).toMatchObject([
      { code: 'priceChosen', level: 'warning', row: null, values: { value, others } },
    ])
  })

  it.each([
    ['Costo con IVA', '300'],
    ['Precio mayoreo con IVA', '300'],
    ['Precio total con IVA', '464'],
    ['IVA', '32'],
    ['Precio con IVA', ''],
    ['Precio incluye IVA', 'sí'],
  ])('is never under %s when that holds "%s"', async (header, cell) => {
    expect(await sheet(`${header},Precio`, `${cell},200`)).toMatchObject({
      priceColumns: ['Precio'],
      items: [{ variants: [{ price: 20000 }] }],
    })
  })

  it('keeps its candidates, and loses its warning, once the owner chooses', async () => {
    expect(await sheet('Precio,Precio con IVA', '200,232', { Precio: 'price' })).toMatchObject({
      priceColumns: ['Precio', 'Precio con IVA'],
      problems: [],
      items: [{ variants: [{ price: 20000 }] }],
    })
  })

  it.each([
    ['MXN', 90000],
    ['USD', 4500],
    ['EUR', 4000],
  ])('is the one in %s, where the shop sells in that', async (currency, price) => {
    const lines = ['Producto,Existencias,Precio MXN,Precio USD,Precio EUR', 'Rebozo,2,900,45,40']
    const catalog = await read(lines, { currency })
    expect(catalog.items[0]?.variants[0]?.price).toBe(price)
    expect(codes(catalog)).toEqual(['priceChosen null'])
  })

  it.each(['Precio sin IVA', 'Precio antes de IVA', 'Precio más IVA'])(
    'gets a warning under %s',
    async (header) => {
      expect(codes(await sheet(header, '200'))).toEqual(['priceWithoutTax null'])
    },
  )
})

it.each([
  ['Precio (USD)', '45', 'MXN', ['otherCurrency null']],
  ['Precio en dólares', '45', 'MXN', ['otherCurrency null']],
  ['Precio MXN', '45', 'USD', ['otherCurrency null']],
  ['Precio,Moneda', '45,MXN', 'USD', ['unreadColumn null']],
  ['Precio (USD)', '45', 'USD', []],
  ['Precio en dólares', '45', 'CAD', []],
  ['Precio,Moneda', '45,USD', 'USD', []],
  ['Precio MXN,Moneda', '45,M.N.', 'MXN', []],
])('%s "%s" in a shop that sells in %s warns of %j', async (headers, cells, currency, warnings) => {
  const lines = [`Producto,Existencias,${headers}`, `Rebozo,2,${cells}`]
  expect(codes(await read(lines, { currency }))).toEqual(warnings)
})

describe('a column that is left unread', () => {
  it.each([
    ['Precio mayoreo', '150', 'price'],
    ['IVA (16%)', '32', 'price'],
    ['% Descuento', '10', 'discount'],
    ['Stock bodega', '4', 'stock'],
    ['Disponible', '7', 'stock'],
    ['XL', '1', 'stock'],
    ['Vendidos', '1', 'stock'],
    ['Fecha de venta', 'lunes', 'status'],
  ])('gets a warning as %s, until it is mapped to nothing', async (column, cell, kind) => {
    const file = [`Precio,${column}`, `200,${cell}`] as const
    expect((await sheet(...file)).problems).toEqual([
      { code: 'unreadColumn', level: 'warning', row: null, column, values: { kind } },
    ])
    expect((await sheet(...file, { [column]: null })).problems).toEqual([])
  })

  it.each([
    ['Descuento', ''],
    ['Inv. Mínimo', '1'],
    ['StockMinimo', '1'],
    ['Tax status', 'taxable'],
    ['Variant Inventory Policy', 'deny'],
    ['Google Shopping / Availability', 'x'],
    ['¿Permitir reservas de productos agotados?', '0'],
    ['Notas', 'Acabado mate'],
  ])('gets none as %s', async (column, cell) => {
    expect((await sheet(`Precio,${column}`, `200,${cell}`)).problems).toEqual([])
  })
})
