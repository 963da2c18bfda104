import { describe, expect, it } from 'vitest'
import { openShop, sheet } from './testing/shop-in-memory'

async function shopWithBlouse() {
  const shop = openShop()
  const header = 'Producto,Categoría,Talla,Color,Precio,Existencias'
  await shop.take([header, 'Blusa,Blusas,CH,Negro,300,4', 'Blusa,,G,Negro,320,3'].join('\n'))
  return shop
}

it('applies only the cells that were edited, stock too', async () => {
  const shop = await shopWithBlouse()
  const file = await shop.exported()
  Object.assign(shop.first(), { name: { es: 'Blusa fina' }, visible: false, tags: ['lino'] })
  shop.first().variants[0].price = 25_000
  shop.stock.set(shop.first().variants[0].id, 1)

  const edited = file((rows) => Object.assign(rows[1], { Precio: '350', Existencias: '9' }))
  const { changes, differences } = await shop.take(edited, { updateStock: true })
  expect(changes).toEqual([
    { field: 'price', variant: 'G / Negro', from: 32_000, to: 35_000 },
    { field: 'stock', variant: 'G / Negro', from: 3, to: 9 },
  ])
  expect(differences).toMatchObject([{ conflicts: [], isBehind: true }])
})

it('names a cell that both changed, and keeps the shop’s unless told not to', async () => {
  const shop = await shopWithBlouse()
  const file = (await shop.exported())((rows) => (rows[0].Precio = '280'))
  shop.first().variants[0].price = 25_000
  const conflicts = [{ field: 'price', variant: 'CH / Negro', from: 25_000, to: 28_000 }]
  expect(await shop.take(file)).toMatchObject({ actions: ['skip'], differences: [{ conflicts }] })
  expect((await shop.take(file, { overwrite: true })).changes).toEqual(conflicts)
  expect((await shop.take(file)).differences).toMatchObject([{ conflicts: [], isBehind: false }])
})

it('brings back a deleted variant only when asked, and lists none that was added since', async () => {
  const shop = await shopWithBlouse()
  const file = (await shop.exported())()
  shop.first().variants.pop()
  await shop.take('Producto,Talla,Color,Precio,Existencias\nBlusa,CH,Café,300,2')
  expect(await shop.take(file, { remove: ['all'] })).toMatchObject({
    actions: ['skip'],
    differences: [{ deleted: 1, leftBehind: [] }],
  })
  await shop.take(file, { restoreDeleted: true })
  expect(shop.list()).toEqual(['Blusa CH Negro:4 G Negro:3 CH Café:2'])
})

it('keeps the tags when the product’s first row is deleted', async () => {
  const shop = await shopWithBlouse()
  shop.first().tags = ['lino']
  const { actions, differences } = await shop.take((await shop.exported())((rows) => rows.shift()))
  expect([actions, differences]).toMatchObject([
    ['skip'],
    [{ leftBehind: [{ label: 'CH / Negro' }] }],
  ])
})

it('takes a copied row for a new variant, and copied rows with a new handle for a new product', async () => {
  const shop = await shopWithBlouse()
  const file = (await shop.exported())((rows) =>
    rows.push(
      { ...rows[1], 'Valor de la opción 1 (es)': 'XG', 'Valor de la opción 1 (en)': 'XL' },
      { ...rows[0], Identificador: 'camisa', 'Nombre (es)': 'Camisa' },
    ),
  )
  await shop.take(file)
  expect(shop.list()).toEqual(['Blusa CH Negro:4 G Negro:3 XG Negro:3', 'Camisa CH Negro:4'])
  expect((await shop.take(file)).actions).toEqual(['skip', 'skip'])
})

describe.each([false, true])('as the first release wrote it: %s', (asReleased) => {
  it.each([
    [{ 'Categoría (es)': 'Calzado' }, 'footwear'],
    [{ 'Categoría (en)': 'coats' }, 'outerwear'],
    [{ 'Categoría (es)': 'Calzado', 'Categoría (en)': 'Footwear' }, 'footwear'],
    [{ 'Clave de categoría': 'outerwear' }, 'outerwear'],
    [{ 'Clave de categoría': 'footwear' }, 'footwear'],
    [{ 'Categoría (es)': 'Huipiles' }, 'huipiles'],
  ])('%j moves the product to %s, once, and renames nothing', async (cells, slug) => {
    const shop = await shopWithBlouse()
    const file = (await shop.exported({ asReleased }))((rows) => Object.assign(rows[0], cells))
    const { changes, writes } = await shop.take(file)
    expect(changes).toEqual([{ field: 'category', from: 'tops', to: slug }])
    expect(writes.map(({ fields }) => fields.name)).toEqual(
      slug === 'huipiles' ? [{ es: 'Huipiles' }] : [],
    )
    expect(await shop.take(file)).toMatchObject({
      actions: ['skip'],
      differences: [{ conflicts: [] }],
    })
  })

  it.each([
    [
      { 'Valor de la opción 2 (es)': 'Café' },
      { label: { es: 'Café', en: 'Brown' }, swatch: '#553311' },
    ],
    [
      { 'Valor de la opción 2 (en)': 'Brown' },
      { label: { es: 'Café', en: 'Brown' }, swatch: '#553311' },
    ],
    [
      { 'Valor de la opción 2 (es)': 'Café', 'Valor de la opción 2 (en)': 'Coffee' },
      { label: { es: 'Café', en: 'Coffee' }, swatch: '#111111' },
    ],
    [{ 'Valor de la opción 2 (es)': 'Turquesa' }, { label: { es: 'Turquesa' } }],
  ])('%j gives that variant another colour, once, and rewords none', async (cells, expected) => {
    const shop = await shopWithBlouse()
    const file = (await shop.exported({ asReleased }))((rows) => Object.assign(rows[0], cells))
    const { writes } = await shop.take(file, { remove: ['all'] })
    expect(writes.filter(({ isNew }) => !isNew)).toEqual([])
    expect(shop.inWords()[0].variants.map(({ optionValues }) => optionValues[1])).toEqual([
      expected,
      { label: { es: 'Negro', en: 'Black' }, swatch: '#111111' },
    ])
    expect(await shop.take(file)).toMatchObject({
      actions: ['skip'],
      writes: [],
      differences: [{ conflicts: [] }],
    })
  })

  it('adds a translation that a value lacked, and says that a swatch stays', async () => {
    const shop = openShop()
    await shop.take(sheet('Blusa,Miel,300,4,', 'Blusa,Negro,300,4,'))
    const file = (await shop.exported({ asReleased }))((rows) => {
      rows[0]['Valor de la opción 1 (en)'] = 'Honey'
      rows[1]['Muestra de la opción 1'] = '#000000'
    })
    expect(await shop.take(file)).toMatchObject({
      changes: [{ field: 'optionValues', locale: 'en', from: 'Miel', to: 'Honey' }],
      writes: [{ isNew: false, fields: { 'label.en': 'Honey' } }],
      codes: ['swatchKept'],
    })
  })
})
