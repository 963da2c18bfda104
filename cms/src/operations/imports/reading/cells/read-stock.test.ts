import { describeProblem } from '@vitrina/shared/operations/problems'
import { expect, it } from 'vitest'
import { codes, read, stocks } from '../fixtures/read-lines'

it.each([
  ['Estado', 'VENDIDA', 'soldOut'],
  ['Estatus', 'Agotados', 'soldOut'],
  ['Status', 'Sold out', 'soldOut'],
  ['Situación', 'vendido a Lupita', 'soldOut'],
  ['Estado del producto', 'OUT_OF_STOCK', 'soldOut'],
  ['Disponibilidad', 'No disponible', 'soldOut'],
  ['Disponible', 'no', 'soldOut'],
  ['¿Disponible?', '0', 'soldOut'],
  ['Vendido', 'Sí', 'soldOut'],
  ['Vendido', '12/03/2026', 'soldOut'],
  ['Estado', 'Apartada', 'reserved'],
  ['Apartado', 'x', 'reserved'],
])('%s "%s" means no stock, beside a quantity or without one', async (header, cell, code) => {
  const counted = await read([`Nombre,Precio,Cantidad,${header}`, `Saco,9,3,${cell}`])
  expect([stocks(counted), codes(counted)]).toEqual([[0], [`${code} null`]])
  expect(stocks(await read([`Nombre,Precio,${header}`, `Saco,9,${cell}`]))).toEqual([0])
})

it.each([
  ['Estado', 'Disponible', []],
  ['Estado', 'No vendido', []],
  ['Estado', 'Casi agotado', []],
  ['Notas', 'Vendido por pieza', []],
  ['Disponible', 'sí', []],
  ['Vendido', 'no', []],
  ['Estado', 'En taller', ['unknownStatus null']],
])('%s "%s" leaves the quantity', async (header, cell, warnings) => {
  const catalog = await read([`Nombre,Precio,Cantidad,${header}`, `Saco,9,3,${cell}`])
  expect([stocks(catalog), codes(catalog)]).toEqual([[3], warnings])
})

it.each([
  ['1 (vendido)', 0, ['soldOut null']],
  ['No hay', 0, ['soldOut null']],
  ['reservado', 0, ['reserved null']],
  ['3 disponibles', 3, []],
  ['N/A', null, ['noQuantity null']],
  ['Disponible', null, ['noQuantity null']],
])('the stock cell "%s" is %s', async (cell, units, warnings) => {
  const catalog = await read(['Nombre,Precio,Cantidad', `Saco,9,${cell}`])
  expect([stocks(catalog), codes(catalog)]).toEqual([[units], warnings])
})

it('takes the numbers under "Disponible" as the stock', async () => {
  expect(stocks(await read(['Nombre,Precio,Disponible', 'Saco,9,4', 'Faja,9,no']))).toEqual([4, 0])
})

it('sums up many sold pieces in one warning, whichever column says so', async () => {
  const rows = Array.from({ length: 40 }, (_, index) => `Saco ${index},9,,Vendido,No disponible`)
  const { problems } = await read(['Nombre,Precio,Cantidad,Status,Disponibilidad', ...rows])
  expect(problems.map((problem) => describeProblem('en', problem).message)).toEqual([
    '40 rows (2, 3, 4, 5, 6…) say “Vendido”, so they have no stock.',
  ])
})

it('tells of a size that is marked hidden in a product that is not', async () => {
  const catalog = await read([
    'Nombre,Precio,Stock,Talla,Estado',
    'Saco,9,1,CH,Activo',
    'Saco,9,1,G,Oculto',
  ])
  expect(catalog.problems).toMatchObject([{ code: 'mixedVisibility', values: { rows: '3' } }])
})

it('hears “vendido” in any column of an owner’s sheet, and after a name', async () => {
  const catalog = await read([
    'Producto,Precio,Cantidad,Observaciones',
    'Saco,700,1,VENDIDO',
    'Falda,300,1,apartado Sra. Lupe',
    'Blusa (vendida),200,1,',
    'Top (el más vendido),100,1,no',
  ])
  expect(stocks(catalog)).toEqual([0, 0, 0, 1])
  expect(catalog.items.map(({ visible, variants }) => [visible, variants[0].isSold])).toEqual([
    ...Array(3).fill([undefined, true]),
    [undefined, undefined],
  ])
})

it('takes what is left over what was bought, and names the other counts', async () => {
  const catalog = await read([
    'Producto,Piezas,Ventas,Vendidos,Restan,Precio,Moneda',
    'Taza,10,7,7,3,20,USD',
  ])
  expect(stocks(catalog)).toEqual([3])
  expect(catalog.problems.map(({ column, values }) => `${column} ${values.kind}`)).toEqual([
    'Piezas stock',
    'Ventas stock',
    'Vendidos stock',
    'Moneda currency',
  ])
})
