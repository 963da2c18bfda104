import { expect, it } from 'vitest'
import { codes, labels, read, stocks } from '../fixtures/read-lines'
import { listedIn } from './split-lists'

const HEADER = 'Nombre,Precio,Talla,Color,Stock'

it.each([
  ['CH/M/G', 'CH|M|G'],
  ['CH, M y G', 'CH|M|G'],
  ['CH M G', 'CH|M|G'],
  ['CH y M', 'CH|M'],
  ['23-24-25', '23|24|25'],
  ['3,4,5', '3|4|5'],
  ['23,5, 24', '23,5|24'],
  ['6 1/2 / 7 / 7 1/2', '6 1/2|7|7 1/2'],
  ['S/M, L/XL', 'S/M|L/XL'],
  ['Rojo; Azul marino', 'Rojo|Azul marino'],
])('%s lists %s', (cell, values) => {
  expect(listedIn(cell).join('|')).toBe(values)
})

it.each([
  'S/M',
  '32/34',
  '7 1/2',
  '23,5',
  '1,25 l',
  'Blanco/Negro',
  'Blanco y negro',
  '3-6 meses',
  'G (10, 12)',
])('%s is one value', (cell) => expect(listedIn(cell)).toEqual([cell]))

it('asks, and then keeps or splits without multiplying the stock', async () => {
  const lines = [HEADER, 'Blusa,9,CH/M/G,"Rojo, Azul",8']
  const asked = await read(lines)
  const kept = await read(lines, { lists: 'keep' })
  const split = await read(lines, { lists: 'split' })
  expect(asked).toMatchObject({
    items: [],
    problems: [{ code: 'listedValues', level: 'error', row: 2, column: 'Talla' }],
  })
  expect([labels(kept), stocks(kept), codes(kept)]).toEqual([['CH/M/G/Rojo, Azul'], [8], []])
  expect(labels(split)).toEqual(['CH/Rojo', 'CH/Azul', 'M/Rojo', 'M/Azul', 'G/Rojo', 'G/Azul'])
  expect([stocks(split), codes(split)]).toEqual([[2, 2, 1, 1, 1, 1], ['stockSharedOut null']])
  expect([asked, kept, split].map((one) => one.listExample)).toEqual(Array(3).fill('CH/M/G'))
})

it('gives each size its own count where the stock lists as many', async () => {
  const catalog = await read([HEADER, 'Blusa,9,CH/M/G,,2/0/5'], { lists: 'split' })
  expect([stocks(catalog), codes(catalog)]).toEqual([[2, 0, 5], []])
})

it('refuses a row of too many combinations', async () => {
  const list = Array.from({ length: 16 }, (_, index) => `v${index}`).join('/')
  const catalog = await read([HEADER, `Blusa,9,${list},${list},1`], { lists: 'split' })
  expect(codes(catalog)).toEqual(['tooManyVariants 2'])
})

it('takes a platform at its word', async () => {
  const lines = ['Handle,Title,Option1 Name,Option1 Value,Variant Price', 'a,A,Size,S/M/L,9']
  expect(await read(lines)).toMatchObject({ listExample: null, items: [{ variants: [{}] }] })
})

it.each([
  ['"2 CH, 1 M"', ['CH', 'M'], [2, 1]],
  ['CH(2) M(1)', ['CH', 'M'], [2, 1]],
  ['23 al 25', ['23', '24', '25'], [2, 1, 1]],
  ['"2XL, 3XL"', ['2XL', '3XL'], [2, 2]],
])('asks about %s, and splits it with its counts', async (cell, sizes, counts) => {
  const lines = ['Producto,Talla,Precio,Cantidad', `Top,${cell},300,4`]
  expect(codes(await read(lines))).toEqual(['listedValues 2'])
  const catalog = await read(lines, { lists: 'split' })
  expect([labels(catalog), stocks(catalog)]).toEqual([sizes, counts])
})

it('says that it takes a pair of sizes for one', async () => {
  const catalog = await read(['Producto,Talla,Precio,Cantidad', 'Top,CH-XG,300,4'])
  expect([codes(catalog), labels(catalog)]).toEqual([['pairOfSizes null'], ['CH-XG']])
})
