import { afterEach, describe, expect, it, vi } from 'vitest'
import { codes, read, stocks } from '../fixtures/read-lines'

it.each([
  '¿Existencias?,Inventario',
  '¿En existencia?,Disponibilidad',
  '¿En inventario?,Inventario',
  '¿Hay existencias?,Existencias',
  '¿Existencias?,Existencias',
  'Existencias,Inventario',
])('tells the count from the yes or no in %s', async (headers) => {
  const catalog = await read([
    `Tipo,Nombre,¿Es destacado?,${headers},Precio regular:,Padre`,
    'simple,Jarra,1,1,5,9,',
    'simple,Olla,0,0,,9,',
    'simple,Comal,0,1,,9,',
  ])
  expect([stocks(catalog), catalog.problems]).toEqual([[5, 0, null], []])
  expect(catalog.items[0]).toMatchObject({ featured: true, hasHandle: false })
})

it('gives a variation its product’s weight, under older attribute headers', async () => {
  const { items } = await read([
    'Tipo,SKU,Nombre,Peso (kg),Precio regular:,Padre,Nombre del atributo 1,Valores para el atributo 1',
    'variable,J,Jarra,2,,,Color,Sal &amp; sol',
    'variation,,,,9,J,Color,Sal &amp; sol',
  ])
  expect(items).toMatchObject([
    {
      hasHandle: true,
      variants: [{ weight: 2000, optionValues: [{ label: { es: 'Sal & sol' } }] }],
    },
  ])
})

it('finds a variation whose type is blank, by an id that became a decimal', async () => {
  const { items } = await read([
    'ID,Type,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)',
    '7.0,variable,Jug,,,Size,S',
    '8.0,,Jug - S,９,id:7,Size,S',
  ])
  expect(items).toMatchObject([{ options: [{}], variants: [{ price: 900 }] }])
})

it('takes the most specific category, and a choice keyed by either that or the first', async () => {
  const lines = [
    'Tipo,Nombre,Precio normal,Superior,Categorías',
    'simple,Huipil,9,,"Ropa, Ropa > Huipiles"',
    'simple,Olla,9,,"Sin categorizar, Cocina"',
  ]
  const chosen = async (categories) => (await read(lines, { categories })).items[0]
  expect((await read(lines)).categories).toEqual(['Ropa > Huipiles', 'Cocina'])
  expect(await chosen({ Ropa: 'tops' })).toMatchObject({
    chosenCategory: 'tops',
    category: undefined,
  })
  expect(await chosen({ Ropa: 'tops', 'Ropa > Huipiles': 'new' })).toMatchObject({
    chosenCategory: 'new',
  })
})

describe('at 23:30 on 3 April in Mexico City, a sale', () => {
  afterEach(() => vi.restoreAllMocks())

  /** When it starts and ends, by the shop's clock, with any warnings. */
  async function sale(dates: string[], timeZone = 'America/Mexico_City') {
    vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-04-04T05:30:00Z'))
    const header =
      'Type,Name,Stock,Regular price,Sale price,Parent,Date sale price starts,Date sale price ends'
    const rows = dates.map((cells, index) => `simple,Olla ${index},1,100,80,,${cells}`)
    const catalog = await read([header, ...rows], { timeZone })
    const { price, compareAtPrice, sale } = catalog.items[0].variants[0]
    const clock = (moment) =>
      moment ? new Date(moment).toLocaleString('sv', { timeZone }).slice(5, 16) : ''
    const timed = sale && ` less ${sale.percent}% ${clock(sale.startsAt)}…${clock(sale.endsAt)}`
    const reduced = compareAtPrice && ` from ${compareAtPrice / 100}`
    return [`${price / 100}${timed ?? reduced ?? ''}`, ...codes(catalog)]
  }

  it.each([
    [',', '80 from 100'],
    ['2026-04-03 23:00:00,', '80 from 100'],
    [',2026-04-03 23:59:59', '100 less 20% …04-03 23:59'],
    [',2026-04-03', '100 less 20% …04-03 23:59'],
    [',2026-04-03 0:00:00', '100 less 20% …04-03 23:59'],
    [',2026-04-03 18:00:00', '100'],
    ['2026-04-04 0:00:00,', '100 less 20% 04-04 00:00…'],
    ['2026-04-03 11:45 p. m.,', '100 less 20% 04-03 23:45…'],
    ['2026-11-13,2026-11-16', '100 less 20% 11-13 00:00…11-16 23:59'],
    ['2026-11-16,2026-11-13', '100'],
    [',31/03/2026 23:59', '100'],
    [',4/30/26 11:59 PM', '100 less 20% …04-30 23:59'],
    [',3-abr-26', '100 less 20% …04-03 23:59'],
    [',46114', '100'],
    [',46115', '100 less 20% …04-03 23:59'],
    [',01/02/2026', '100'],
  ])('with the dates %s is %s', async (dates, price) => {
    expect(await sale([dates])).toEqual([price])
  })

  it('has ended for a shop in Madrid', async () => {
    expect(await sale([',2026-04-03'], 'Europe/Madrid')).toEqual(['100'])
  })

  it.each([',01/05/2026', ',05/06/2026', ',pronto', ',31/02/2027'])(
    'with %s is off, with a warning',
    async (dates) => {
      expect(await sale([dates])).toEqual(['100', 'unclearSaleDate null'])
    },
  )

  it('takes the order of day and month from the file’s other dates', async () => {
    expect(await sale([',01/05/2026', ',30/05/2026'])).toEqual(['100 less 20% …05-01 23:59'])
    expect(await sale([',01/05/2026', ',05/30/2026'])).toEqual(['100'])
  })
})
