import { buffer } from 'node:stream/consumers'
import { describeProblem } from '@vitrina/shared/operations/problems'
import { csvLine, type Cell } from '@vitrina/shared/platform/csv'
import { expect, it } from 'vitest'
import { writeXlsx } from '../../../platform/spreadsheets/write-xlsx'
import { readCatalog } from './read-catalog'

const rows = (header: string, cell: Cell) => [
  ['Identificador', 'Nombre (es)', 'Precio', 'Existencias', 'Clave de categoría', header],
  ['vela', 'Vela', { centavos: 24_950 }, 1, 'home', cell],
]
const read = (header: string, cell: string) =>
  readCatalog(Buffer.from(rows(header, cell).map(csvLine).join('')))

it.each([
  ['Peso (g)', '1,200', { weight: 1200 }],
  ['Weight (g)', '250 g', { weight: 250 }],
  ['Peso (g)', '2 kg', { weight: 2000 }],
  ['Peso (g)', '', { weight: null }],
  ['Costo', '$1,190.50', { cost: 119_050 }],
  ['Cost', '0', { cost: 0 }],
  ['Código de barras', '0012345678905', { barcode: '0012345678905' }],
  ['Barcode', "'0012345678905", { barcode: '0012345678905' }],
])('our own export’s %s reads %j', async (header, cell, values) => {
  expect(await read(header, cell)).toMatchObject({ problems: [], items: [{ variants: [values] }] })
})

it.each([
  ['Peso (g)', '0.25', 'unreadableWhole'],
  ['Peso (g)', '2 cajas', 'unreadableWhole'],
  ['Peso (g)', '-1', 'unreadableWhole'],
  ['Costo', 'barato', 'unreadableAmount'],
  ['Código de barras', '1'.repeat(101), 'tooLong'],
])('%s refuses %j', async (column, cell, code) => {
  const { items, problems } = await read(column, cell)
  expect([items, problems]).toMatchObject([[], [{ row: 2, column, code, level: 'error' }]])
  expect(describeProblem('es', problems[0]!).message).not.toContain('{')
})

it.each(['7.5E+12', '7,50123E+12', '8E+12', '7501234567893.00', '7,501,234,567,893'])(
  'a barcode that became %s is left out, with a warning',
  async (cell) => {
    const { items, problems } = await read('Barcode', cell)
    expect(problems).toMatchObject([{ row: 2, column: 'Barcode', code: 'roundedCode' }])
    expect(items[0]?.variants[0]).not.toHaveProperty('barcode')
  },
)

it('takes a workbook’s number as a barcode only while it has all its digits', async () => {
  async function readNumber(value: number) {
    return readCatalog(await buffer(writeXlsx('Productos', rows('Barcode', value))))
  }
  expect((await readNumber(7501234567893)).items[0]?.variants).toMatchObject([
    { barcode: '7501234567893' },
  ])
  expect((await readNumber(75012345678931e4)).problems).toMatchObject([{ code: 'roundedCode' }])
})

it('finds these columns in an owner’s own sheet', async () => {
  const { columns } = await readCatalog(
    Buffer.from('Nombre,Precio,Costo,Peso (g),Código de barras\nVela,9,5,1,2'),
  )
  expect(columns.map(({ field }) => field)).toEqual(['name', 'price', 'cost', 'weight', 'barcode'])
})

it('reads them from an owner’s own sheet once they are mapped', async () => {
  const mapping = { Pagué: 'cost', Gramos: 'weight', EAN: 'barcode' }
  const file = Buffer.from('Nombre,Precio,Pagué,Gramos,EAN\nVela,9,5,120,0012')
  const { items } = await readCatalog(file, { mapping })
  expect(items).toMatchObject([{ variants: [{ cost: 500, weight: 120, barcode: '0012' }] }])
})
