import { buffer } from 'node:stream/consumers'
import { csvLine } from '@vitrina/shared/platform/csv'
import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { ObjectId } from 'mongodb'
import { describe, expect, it } from 'vitest'
import { exportCatalog } from '../../exports/export-catalog'
import { readCatalog } from '../reading/read-catalog'
import { toCatalogProduct } from '../round-trip/catalog-product'
import { nameCategories } from './category-book'
import { matchProducts } from './match-products'
import { actionOf } from './outlook'
import { isPlan, planProduct } from './plan-product'
import { Vocabulary } from './vocabulary'

const [color, size] = [new ObjectId(), new ObjectId()]
const category = (slug, department, es, en) => ({
  _id: new ObjectId(),
  slug,
  department,
  name: { es, en },
})
const value = (option, es, en, swatch?) => ({
  _id: new ObjectId(),
  option,
  key: en,
  label: { es, en },
  swatch,
})

/** A shop in memory, which stores what the plans say. */
function openShop() {
  const products = new Map()
  const stock = new Map()
  const terms = {
    categories: [
      category('uncategorized', 'other', 'Sin categoría', 'Uncategorized'),
      category('tops', 'clothing', 'Blusas', 'Tops'),
      category('outerwear', 'clothing', 'Abrigos', 'Coats'),
      category('footwear', 'shoes', 'Calzado', 'Footwear'),
    ],
    options: [
      { _id: color, key: 'color', name: { es: 'Color', en: 'Color' } },
      { _id: size, key: 'size', name: { es: 'Talla', en: 'Size' } },
    ],
    values: [
      value(color, 'Negro', 'Black', '#111111'),
      value(color, 'Café', 'Brown', '#553311'),
      value(size, 'CH', 'S'),
      value(size, 'G', 'L'),
    ],
  }
  const withIds = (map) => [...map].map(([id, term]) => ({ ...term, _id: new ObjectId(id) }))
  const inWords = () => {
    const related = { ...new Vocabulary(terms, { locale: 'es' }).terms, stock, media: new Map() }
    return [...products.values()].map((product) => toCatalogProduct(product, related))
  }

  async function take(text, switches = {}) {
    const catalog = await readCatalog(Buffer.from(text), { locale: 'es', ...switches })
    const vocabulary = new Vocabulary(terms, {
      locale: 'es',
      isOwnExport: catalog.layout === 'vitrina',
    })
    const { items, problems } = await matchProducts(catalog.items, inWords(), 'es')
    const names = nameCategories(catalog.categories)
    const held = {
      byId: new Map(products),
      byHandle: new Map([...products.values()].map((product) => [product.handle, product])),
      stock,
    }
    const planned = items.map((item) =>
      planProduct(
        { ...item, categoryName: names.get(item.categoryText) },
        vocabulary,
        held,
        switches,
      ),
    )
    const plans = planned.filter(isPlan)
    for (const { product, counts } of plans) {
      products.set(String(product._id), product)
      for (const { variantId, count } of counts) stock.set(variantId, count)
    }
    for (const kind of Object.keys(terms)) terms[kind] = withIds(vocabulary.terms[kind])
    const found = [...problems, ...planned.flatMap((plan) => (isPlan(plan) ? plan.warnings : plan))]
    return {
      actions: plans.map(actionOf),
      changes: plans.flatMap((plan) => plan.changes),
      differences: plans.map((plan) => plan.differences),
      codes: found.map(({ code }) => code),
      writes: vocabulary.writes,
    }
  }

  /** Gives a way to write the export out again, with its rows edited. */
  async function exported({ asReleased = false } = {}) {
    const bytes = await buffer(exportCatalog(inWords(), { format: 'csv', locale: 'es' }))
    return (edit = (_rows) => {}) => {
      const rows = parse(bytes, { bom: true, columns: true })
      edit(rows)
      const headers = Object.keys(rows[0])
      const kept = asReleased ? headers.slice(0, headers.indexOf('Descripción (en)') + 1) : headers
      return [kept, ...rows.map((row) => kept.map((header) => row[header]))].map(csvLine).join('')
    }
  }

  const variantsOf = ({ variants }) =>
    variants.map(
      ({ optionValues, stock }) =>
        `${optionValues.map(({ label }) => label.es).join(' ')}:${stock}`,
    )
  return {
    take,
    exported,
    inWords,
    stock,
    first: () => [...products.values()][0],
    list: () => inWords().map((product) => [product.name.es, ...variantsOf(product)].join(' ')),
  }
}

const sheet = (...rows) => ['Producto,Color,Precio,Existencias,Código', ...rows].join('\n')
const shopify = (...rows) => ['Handle,Title,Variant Price,Variant SKU', ...rows].join('\n')

describe('a sheet that comes again', () => {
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
    expect((await shop.take(sheet('Vestido,Negro,350,1,X-9'))).codes).toEqual([
      'joinedDespiteCodes',
    ])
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
    expect((await shop.take(file('Blusas'))).differences).toMatchObject([
      { isInOtherCategory: true },
    ])
    expect(slug()).toBe('vestidos')
    await shop.take(file('Blusas'), { moveCategories: true })
    expect(slug()).toBe('tops')
  })
})

async function shopWithBlouse() {
  const shop = openShop()
  const header = 'Producto,Categoría,Talla,Color,Precio,Existencias'
  await shop.take([header, 'Blusa,Blusas,CH,Negro,300,4', 'Blusa,,G,Negro,320,3'].join('\n'))
  return shop
}

describe('the shop’s own export', () => {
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
    const { actions, differences } = await shop.take(
      (await shop.exported())((rows) => rows.shift()),
    )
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
})

describe('importing any file twice changes nothing the second time', () => {
  const pick = (...words) => fc.constantFrom(...words)
  const cell = {
    handle: pick('', '', 'blusa', 'blusa-2', 'modelo-1'),
    name: pick('Blusa', 'blusa', 'Blusa!', 'Moño', 'Mono', 'Rebozo de seda'),
    category: pick('', 'Blusas', 'Vestido', 'Vestidos', 'Mujer > Largos', 'Niña > Largos'),
    color: pick('', '', 'Negro', 'Negor', 'Black', 'Café', 'Miel'),
    price: pick('100', '250.50', '0'),
    stock: pick('', '0', '3', 'vendido'),
    sku: pick('', '', 'A', 'B', '01', '1', 'S/N'),
    barcode: pick('', '', '750100', '750200'),
    tags: pick('', 'lino', 'Lino, verano'),
  }
  const LAYOUTS = [
    {
      name: 'Producto',
      category: 'Categoría',
      color: 'Color',
      price: 'Precio',
      stock: 'Existencias',
      sku: 'SKU',
      barcode: 'Código de barras',
      tags: 'Etiquetas',
    },
    { name: 'Producto', price: 'Precio', sku: 'SKU' },
    {
      handle: 'Identificador de URL',
      name: 'Nombre',
      category: 'Categorías',
      price: 'Precio',
      stock: 'Stock',
      sku: 'SKU',
    },
    {
      handle: 'Handle',
      name: 'Title',
      category: 'Type',
      price: 'Variant Price',
      sku: 'Variant SKU',
      tags: 'Tags',
    },
  ]
  const file = fc
    .tuple(pick(...LAYOUTS), fc.array(fc.record(cell), { minLength: 1, maxLength: 5 }))
    .map(([headers, rows]) =>
      [headers, ...rows]
        .map((row) => csvLine(Object.keys(headers).map((field) => row[field])))
        .join(''),
    )
  const switches = fc.record({
    updateStock: fc.boolean(),
    moveCategories: fc.boolean(),
    overwrite: fc.boolean(),
    remove: pick([], ['all']),
  })

  async function expectSettled(shop, text, chosen) {
    await shop.take(text, chosen)
    const once = shop.inWords()
    const { actions, writes } = await shop.take(text, chosen)
    expect([actions.filter((action) => action !== 'skip'), writes]).toEqual([[], []])
    expect(shop.inWords()).toEqual(once)
  }

  it('whatever the shop imported before', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(file, { minLength: 1, maxLength: 3 }),
        switches,
        async (files, chosen) => {
          const shop = openShop()
          for (const text of files) await expectSettled(shop, text, chosen)
        },
      ),
      { seed: 16, numRuns: 200 },
    ))

  const edit = fc.record(
    {
      'Nombre (es)': cell.name,
      Precio: cell.price,
      Existencias: cell.stock,
      SKU: cell.sku,
      'Categoría (es)': cell.category,
      'Valor de la opción 1 (es)': cell.color,
      'Valor de la opción 1 (en)': cell.color,
      Etiquetas: cell.tags,
    },
    { requiredKeys: [] },
  )

  it('also an export that was edited, while the shop was', () =>
    fc.assert(
      fc.asyncProperty(
        file,
        file,
        fc.array(edit, { maxLength: 3 }),
        fc.boolean(),
        switches,
        async (first, meanwhile, edits, asReleased, chosen) => {
          const shop = openShop()
          await shop.take(sheet('Huipil,Negro,500,2,H-1'))
          await shop.take(first)
          const edited = (await shop.exported({ asReleased }))((rows) =>
            rows.forEach((row, index) => Object.assign(row, edits[index])),
          )
          await shop.take(meanwhile, chosen)
          await expectSettled(shop, edited, chosen)
        },
      ),
      { seed: 16, numRuns: 100 },
    ))
})
