import { expect, it } from 'vitest'
import { openShop, sheet } from './testing/shop-in-memory'

const shopify = (...rows) => ['Handle,Title,Variant Price,Variant SKU', ...rows].join('\n')

it('follows a SKU to a corrected name, and says so', async () => {
  const shop = openShop()
  await shop.take(sheet('Rebozo de sedda,,900,4,RB-1'))
  const { changes, codes } = await shop.take(sheet('Rebozo de seda,,900,4,rb-1'))
  expect(shop.list()).toEqual(['Rebozo de seda :4'])
  expect(changes).toContainEqual({
    field: 'name',
    locale: 'es',
    from: 'Rebozo de sedda',
    to: 'Rebozo de seda',
  })
  expect(codes).toEqual(['renamedByCode'])
})

it('follows a barcode too, but no code that several products share', async () => {
  const shop = openShop()
  const file = (...rows) => ['Producto,Precio,Código,Código de barras', ...rows].join('\n')
  await shop.take(file('Vela,1,OAX,750100', 'Jarro,1,OAX,'))
  await shop.take(file('Vela de copal,1,OAX,750100', 'Plato,1,OAX,'))
  expect(shop.inWords().map(({ name }) => name.es)).toEqual(['Vela de copal', 'Jarro', 'Plato'])
})

it('takes a row’s number for its product only with a word of its name', async () => {
  const shop = openShop()
  await shop.take(sheet('Jabón de avena,,45,30,1', 'Jabón de mile,,45,5,2'))
  const { codes } = await shop.take(sheet('Collar de plata,,900,1,1', 'Jabón de miel,,45,5,2'))
  expect(shop.list()).toEqual(['Jabón de avena :30', 'Jabón de miel :5', 'Collar de plata :1'])
  expect(codes).toEqual(['codeInUse', 'renamedByCode'])
})

it('goes by names when a sheet’s rows were numbered again', async () => {
  const shop = openShop()
  await shop.take(
    sheet('Aretes de plata,,300,4,1', 'Aretes de oro,,900,1,2', 'Aretes de sol,,1,7,3'),
  )
  const file = sheet('Aretes de oro,,900,1,1', 'Aretes de luna,,450,2,2', 'Aretes de jade,,450,5,3')
  await shop.take(file)
  expect(shop.list()).toEqual([
    'Aretes de plata :4',
    'Aretes de oro :1',
    'Aretes de sol :7',
    'Aretes de luna :2',
    'Aretes de jade :5',
  ])
  expect((await shop.take(file)).actions).toEqual(['skip', 'skip', 'skip'])
})

it('shows the price and stock of a variant that it adds', async () => {
  const shop = openShop()
  await shop.take(sheet('Blusa,Negro,300,4,'))
  expect((await shop.take(sheet('Blusa,Negro,300,4,', 'Blusa,Café,320,2,'))).changes).toEqual([
    { field: 'variant', from: null, to: 'Café', added: { price: 32_000, stock: 2 } },
  ])
})

it('takes a piece that it calls sold off sale, though other stock stays', async () => {
  const shop = openShop()
  await shop.take(sheet('Saco,,700,9,', 'Falda,,300,9,'))
  const { differences } = await shop.take(sheet('Saco,,700,VENDIDO,', 'Falda,,300,0,'))
  expect(shop.list()).toEqual(['Saco :0', 'Falda :9'])
  expect(differences).toMatchObject([{ stock: 0 }, { stock: 1 }])
})

it('says so when a name alone joins variants with other SKUs', async () => {
  const shop = openShop()
  await shop.take(sheet('Vestido,Negro,5000,1,V-1'))
  expect((await shop.take(sheet('Vestido,Negro,350,1,X-9'))).codes).toEqual(['joinedDespiteCodes'])
})

it('takes “S/N” for no code', async () => {
  const shop = openShop()
  await shop.take(sheet('Vela,,1,1,S/N'))
  expect(await shop.take(sheet('Jarro,,1,1,S/N'))).toMatchObject({
    actions: ['create'],
    codes: [],
  })
})

it('keeps a SKU whose zeros a spreadsheet dropped', async () => {
  const shop = openShop()
  await shop.take(sheet('Vela,,1,1,0091'))
  expect(await shop.take(sheet('Vela,,1,1,91'))).toMatchObject({
    actions: ['skip'],
    codes: ['lostZeros'],
  })
})

it('takes a colour with a slip mended for the same variant', async () => {
  const shop = openShop()
  await shop.take(sheet('Blusa,Negor,300,4,', 'Blusa,Rojo,300,3,'))
  const { changes, codes } = await shop.take(sheet('Blusa,Negro,300,4,', 'Blusa,Rojo,300,3,'))
  expect(shop.list()).toEqual(['Blusa Negro:4 Rojo:3'])
  expect(changes).toEqual([{ field: 'optionValues', from: 'Negor', to: 'Negro' }])
  expect(codes).toEqual(['respelled'])
})

it.each([
  ['a short word', 'Rosa,300,4,', 'Roja,300,2,'],
  ['another first letter', 'Dorado,300,4,', 'Morado,300,2,'],
  ['another SKU', 'Arena,300,4,A', 'Avena,300,2,B'],
])('lists what it leaves behind, and removes it only when asked: %s', async (_why, old, row) => {
  const shop = openShop()
  await shop.take(sheet(`Blusa,${old}`))
  const [left, added] = [old, row].map((cells) => cells.split(',')[0])
  const { differences } = await shop.take(sheet(`Blusa,${row}`))
  expect(differences).toMatchObject([{ leftBehind: [{ label: left, stock: 4 }] }])
  expect(shop.list()).toEqual([`Blusa ${added}:2 ${left}:4`])

  const remove = [differences[0].leftBehind[0].id]
  const { changes, codes } = await shop.take(sheet(`Blusa,${row}`), { remove })
  expect([changes, codes]).toEqual([[{ field: 'variant', from: left, to: null }], []])
  expect(shop.list()).toEqual([`Blusa ${added}:2`])
})

it('changes nothing for rows in another order', async () => {
  const shop = openShop()
  await shop.take(sheet('Blusa,Negro,300,4,', 'Blusa,Rojo,300,3,'))
  expect((await shop.take(sheet('Blusa,Rojo,300,3,', 'Blusa,Negro,300,4,'))).actions).toEqual([
    'skip',
  ])
})

it('goes by the name that a product has now, not the one in its handle', async () => {
  const shop = openShop()
  await shop.take(sheet('Cinturón,,200,1,'))
  shop.first().name = { es: 'Cinturón de niño' }
  await shop.take(sheet('Cinturón,,450,2,', 'CINTURON DE NIÑO,,210,1,'))
  expect(shop.inWords()).toMatchObject([
    { handle: 'cinturon', variants: [{ price: 21_000 }] },
    { handle: 'cinturon-2', name: { es: 'Cinturón' }, variants: [{ price: 45_000 }] },
  ])
})

it('says so when it adds a row with the name that a product used to have', async () => {
  const shop = openShop()
  await shop.take(sheet('Chal,,200,3,'))
  shop.first().name = { es: 'Chal de lana' }
  expect(await shop.take(sheet('Chal,,200,3,'))).toMatchObject({
    actions: ['create'],
    codes: ['formerName'],
  })
})

it('keeps apart a namesake with another SKU, and refuses one that could be either', async () => {
  const shop = openShop()
  await shop.take(sheet('Funda,,150,3,F-1'))
  expect(await shop.take(sheet('Funda,,180,4,F-2'))).toMatchObject({
    actions: ['create'],
    codes: ['namesake'],
  })
  expect(await shop.take(sheet('Funda,,200,1,'))).toMatchObject({
    actions: [],
    codes: ['severalNamesakes'],
  })
})

it('refuses both of two rows that could be one product, though one has a new handle', async () => {
  const shop = openShop()
  await shop.take(sheet('Funda,,150,3,', 'Funda,,180,4,F-2'))
  const file = 'Identificador de URL,Nombre,Precio,Stock\n,Funda,200,1\nmodelo-1,Funda,200,1'
  expect(await shop.take(file)).toMatchObject({
    actions: [],
    codes: ['severalNamesakes', 'severalNamesakes'],
  })
})

it('gives a SKU to a product that had none, and tells a moño from a mono', async () => {
  const shop = openShop()
  await shop.take(sheet('Moño,,80,3,'))
  expect((await shop.take(sheet('Moño,,80,3,M-1'))).actions).toEqual(['update'])
  expect((await shop.take(sheet('Mono,,800,1,'))).actions).toEqual(['create'])
})

it('takes another shop’s handle for a product of the same name, but not for a repeated title', async () => {
  const shop = openShop()
  await shop.take(sheet('Blusa de lino,,300,4,'))
  expect((await shop.take(shopify('blusa-de-lino-1,Blusa de lino,350,'))).actions).toEqual([
    'create',
  ])
  expect((await shop.take(shopify('modelo-12,Blusa de lino,350,'))).actions).toEqual(['create'])

  const other = openShop()
  await other.take(sheet('Blusa de lino,,300,4,'))
  await other.take(shopify('modelo-12,Blusa de lino,350,'))
  expect(other.inWords()).toMatchObject([{ handle: 'modelo-12', variants: [{ price: 35_000 }] }])
})

it('gives a product to the row without a handle, of two that have its name and SKU', async () => {
  const shop = openShop()
  await shop.take(sheet('Saco,,700,1,A'))
  const file = 'Identificador de URL,Nombre,Precio,SKU\nsaco-1,Saco,800,A\n,Saco,750,A\n,Saco,90,'
  expect((await shop.take(file)).actions).toEqual(['create', 'update', 'create'])
  expect((await shop.take(file)).actions).toEqual(['skip', 'skip', 'skip'])
})

it('adds a row with its own handle beside namesakes that it can’t be taken for', async () => {
  const shop = openShop()
  await shop.take(sheet('Vela,Negro,100,1,'))
  await shop.take(shopify('saco,Saco,700,A', 'saco-1,Saco,700,A'))
  const { actions } = await shop.take(shopify('modelo-1,Vela,100,', 'saco-2,Saco,700,A'))
  expect(actions).toEqual(['create', 'create'])
})

it('leaves a product in the category that it has, unless it has none or is to move', async () => {
  const shop = openShop()
  const file = (text) => `Producto,Categoría,Precio\nPrenda,${text},300`
  const slug = () => shop.inWords()[0].category.slug
  await shop.take(file(''))
  await shop.take(file('Vestidos'))
  expect(slug()).toBe('vestidos')
  expect((await shop.take(file('Blusas'))).differences).toMatchObject([{ isInOtherCategory: true }])
  expect(slug()).toBe('vestidos')
  await shop.take(file('Blusas'), { moveCategories: true })
  expect(slug()).toBe('tops')
})
