import { describe, expect, it } from 'vitest'
import { codes, labels, read, stocks } from '../fixtures/read-lines'

describe('a column for each size', () => {
  it('gives a variant for each that is filled, whatever the total says', async () => {
    const catalog = await read([
      'Producto,Color,CH,M,G,Cantidad,Precio',
      'Playera,Negro,2,0,,2,250',
      'Playera,Azul,,,4,4,250',
      'Bolsa,,,,,7,500',
    ])
    expect([codes(catalog), labels(catalog), stocks(catalog)]).toEqual([
      ['sizeColumns null'],
      ['CH/Negro', 'M/Negro', 'G/Azul', ''],
      [2, 0, 4, 7],
    ])
  })

  it('loses no size for the way its counts are written', async () => {
    const header = 'Producto,Precio,CH,M,G'
    expect(stocks(await read([header, 'Top,100,2.00E+00,1,1']))).toEqual([2, 1, 1])
    expect(codes(await read([header, 'Top,100,dos,1,1']))).toContain('unreadableStock 2')
  })

  it('may be a shoe’s, and names its column where a count is wrong', async () => {
    const catalog = await read([
      'Producto,Precio,22,Talla 23.5',
      'Huarache,500,1,2',
      'Bota,900,1,dos',
      'Tenis,1,1,1',
    ])
    expect(labels(catalog).slice(0, 2)).toEqual(['22', '23.5'])
    expect(catalog.problems).toMatchObject([
      { code: 'sizeColumns' },
      { code: 'unreadableStock', row: 3, column: 'Talla 23.5' },
    ])
  })
})

describe('a row with one cell', () => {
  it('is a heading if it is in capitals, and what stands under “vendidos” is sold', async () => {
    const catalog = await read([
      'Producto,Precio,Cantidad',
      'TAZAS,,',
      'Taza,100,1',
      'Vendidos,,',
      'Plato,200,2',
      'JARROS,,',
      'Jarro,90,3',
    ])
    expect([codes(catalog), stocks(catalog)]).toEqual([
      ['headingRow null', 'soldOut null'],
      [1, 0, 3],
    ])
  })

  it('is otherwise a product that lacks its price, or the name of the rows below', async () => {
    const catalog = await read([
      'Producto,Talla,Precio,Cantidad',
      'Taza,,,',
      'BLUSA,,,',
      ',CH,300,1',
      ',M,300,2',
    ])
    expect([codes(catalog), labels(catalog)]).toEqual([['missingPrice 2'], ['CH', 'M']])
  })
})

it('takes the price above for a size that has neither a name nor a price', async () => {
  const { items } = await read(['Producto,Talla,Precio,Cantidad', 'Blusa,CH,300,1', ',M,,2'])
  expect(items).toMatchObject([{ variants: [{ price: 30_000 }, { price: 30_000 }] }])
})

it('takes a size that stands alone in its row for no heading', async () => {
  const lines = ['Producto,Talla,Precio,Cantidad', 'Blusa,CH,300,1', ',G,,', 'Falda,M,400,1']
  expect(labels(await read(lines))).toEqual(['CH', 'G', 'M'])
})
