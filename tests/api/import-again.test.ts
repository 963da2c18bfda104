import { ObjectId } from 'mongodb'
import { expect, it, onTestFinished, vi } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { stockOf } from '../support/catalog'
import {
  exportOf,
  findProduct,
  finished,
  importFile,
  previewFile,
  sendFile,
} from '../support/imports'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'
import { all, database, recordsOf } from '../support/stored-products'

const owner = await asOwner()
const sheet = (...rows) =>
  ['Producto,Categoría,Color,Precio,Existencias,Código', ...rows].join('\n')
const importSheet = (...rows) => importFile(sheet(...rows), 'locale=es')
const namesWith = async (word) =>
  (await all('products', { handle: RegExp(word) })).map(({ name }) => name.es)
const edit = (product, changes) => succeed(owner.patch(`/staff/products/${product.id}`, changes))
const reprice = (product, price) =>
  edit(product, { variants: [{ id: product.variants[0].id, price }] })

/** Other tests count the shop's categories. */
function removeAfterwards(word) {
  onTestFinished(async () => {
    for (const { _id } of await all('products', { handle: RegExp(word) }))
      await owner.delete(`/products/${_id}`)
    for (const { _id } of await all('categories', { slug: RegExp(word) }))
      await owner.delete(`/categories/${_id}`)
  })
}

it('makes the owner’s categories, says what it would hide or not limit, and calls nothing new', async () => {
  const word = unique()
  removeAfterwards(word)
  const file = [
    'Producto,Categoría,Precio,Existencias,Visible,Etiquetas',
    `Vestido ${word},Vestidos ${word},900,,sí,"lino, verano"`,
    `Vela ${word},Velas ${word},120,3,no,`,
    `Cojín ${word},Cojines ${word},450,,no,`,
    `Huarache ${word},calzado,800,2,sí,`,
    `Cosa ${word},,50,1,sí,`,
  ].join('\n')
  const query = `locale=es&categories=${JSON.stringify({ [`Cojines ${word}`]: 'home-decor' })}`
  expect(await previewFile(file, query)).toMatchObject({
    totals: { create: 5, unlimited: 1, hidden: 2, uncategorized: 1 },
    newCategories: [{ name: `Vestidos ${word}` }, { name: `Velas ${word}` }],
    items: [
      { category: `vestidos-${word}`, visible: true, tags: ['lino', 'verano'], changes: [] },
      { category: `velas-${word}`, visible: false, tags: [] },
      { category: 'home-decor' },
      { category: 'footwear' },
      { category: 'uncategorized' },
    ],
  })
  expect(await all('categories', { slug: RegExp(word) })).toEqual([])

  await importFile(file, query)
  expect(await all('categories', { slug: RegExp(word) })).toMatchObject([
    { name: { es: `Vestidos ${word}` }, department: 'clothing' },
    { name: { es: `Velas ${word}` }, department: 'home' },
  ])
  await importFile(sheet(`Blusa ${word},Vestidos ${word},,300,1,`), 'locale=es&markNew=1')
  const { items } = await succeed(
    visitor.get(`/shop/products?category=vestidos-${word}&sort=name-asc`),
  )
  expect(items.map(({ isNew }) => isNew)).toEqual([true, false])
})

it('corrects a name and a colour without doubling the stock, and removes what is left behind when asked', async () => {
  const word = unique()
  await importSheet(
    `Rebozo de sedda ${word},,,900,5,${word}`,
    `Blusa ${word},,Negor,300,4,`,
    `Blusa ${word},,Rojo,300,3,`,
  )
  const rebozo = `Rebozo de seda ${word},,,900,5,${word}`
  await importSheet(rebozo, `Blusa ${word},,Negro,300,4,`, `Blusa ${word},,Rojo,300,3,`)
  expect(await namesWith(word)).toEqual([`Rebozo de seda ${word}`, `Blusa ${word}`])
  const { variants } = await findProduct(`blusa-${word}`)
  expect(variants.map(({ stock }) => stock)).toEqual([4, 3])

  const file = sheet(rebozo, `Blusa ${word},,Negro,300,4,`)
  expect(await previewFile(file)).toMatchObject({
    totals: { skip: 2, leftBehind: 1 },
    leftBehind: [{ id: variants[1].id, product: `Blusa ${word}`, label: 'Rojo', stock: 3 }],
    problems: [{ row: 3, code: 'leftBehind', level: 'warning' }],
  })
  await importFile(file, `locale=es&remove=${variants[1].id}`)
  expect((await findProduct(`blusa-${word}`)).variants).toEqual([variants[0]])
  expect(await stockOf(variants[1].id)).toEqual({ quantity: 0, moved: 0 })
})

it('adds a product with the name that another used to have', async () => {
  const word = unique()
  await importSheet(`Cinturón ${word},,,200,1,`)
  const belt = await edit(await findProduct(`cinturon-${word}`), {
    name: { es: `Cinturón de niño ${word}` },
  })
  await importSheet(`Cinturón ${word},,,450,2,`)
  expect(await findProduct(`cinturon-${word}`)).toEqual(belt)
  expect(await namesWith(word)).toEqual([`Cinturón de niño ${word}`, `Cinturón ${word}`])
})

it('applies only the edited cells of an export, names a conflict, and logs the price', async () => {
  const word = unique()
  const letters = [...'abcdef']
  await importSheet(...letters.map((letter) => `${word} ${letter},,,100,5,`))
  const [renamed, hidden, repriced, deleted, contested] = await Promise.all(
    letters.map((letter) => findProduct(`${word}-${letter}`)),
  )
  const file = (await exportOf(word))((rows) => {
    rows[4].Precio = '130'
    rows[5].Precio = '150'
  })
  const edited = [
    await edit(renamed, { name: { es: `Otro nombre ${word}` } }),
    await edit(hidden, { visible: false }),
    await reprice(repriced, 9000),
    await reprice(contested, 12_000),
  ]
  await succeed(owner.delete(`/products/${deleted.documentId}`))
  await buy(renamed.variants[0].id)

  const preview = await previewFile(file, 'updateStock=1&changedFirst=1')
  expect(preview).toMatchObject({
    totals: { create: 0, update: 1, skip: 4, editedInShop: 3, deletedProducts: 1, otherStock: 0 },
    conflicts: [{ row: 6, field: 'price', from: 12_000, to: 13_000 }],
    problems: [
      { row: 5, code: 'productDeleted' },
      { row: 6, code: 'conflict', column: 'Precio' },
    ],
  })
  expect(preview.items[0]).toMatchObject({
    row: 7,
    changes: [{ field: 'price', from: 10_000, to: 15_000 }],
  })

  await importFile(file, 'updateStock=1')
  for (const { id, version } of edited) {
    expect(await succeed(owner.get(`/staff/products/${id}`))).toMatchObject({ version })
  }
  expect(await findProduct(`${word}-d`)).toBeUndefined()
  expect(await stockOf(renamed.variants[0].id)).toEqual({ quantity: 4, moved: 4 })
  expect((await succeed(owner.get('/staff/activity?kind=price'))).items[0]).toMatchObject({
    by: process.env.OWNER_EMAIL,
    subject: `${word} f`,
    changes: [{ from: 10_000, to: 15_000 }],
  })

  await importFile(file, 'overwrite=1&restoreDeleted=1')
  expect((await findProduct(`${word}-d`)).variants).toMatchObject([{ stock: 5 }])
  expect((await findProduct(`${word}-e`)).variants).toMatchObject([{ price: 13_000 }])
  expect((await importFile(file, 'overwrite=1&restoreDeleted=1')).result).toMatchObject({
    unchanged: 6,
  })
})

it('moves a product by its category’s cell and a variant by its colour’s, and renames neither', async () => {
  const word = unique()
  const [black, brown] = [`Negro ${word}`, `Café ${word}`]
  await importSheet(
    `Blusa ${word},Blusas y camisas,${black},300,4,`,
    `Bolsa ${word},Bolsas,${brown},500,1,`,
  )
  await importFile(
    (await exportOf(word))((rows) => {
      rows[0]['Valor de la opción 1 (en)'] = `Black ${word}`
      rows[1]['Valor de la opción 1 (en)'] = `Brown ${word}`
    }),
    '',
  )
  const terms = async () => [await all('categories', {}), await all('option-values', {})]
  const before = await terms()

  const cells = { 'Categoría (es)': 'Calzado', 'Valor de la opción 1 (es)': brown }
  await importFile(
    (await exportOf(word))((rows) => Object.assign(rows[0], cells)),
    '',
  )
  expect((await recordsOf(`blusa-${word}`)).listing).toMatchObject({
    category: { slug: 'footwear' },
    options: [{ values: [{ label: { es: brown, en: `Brown ${word}` } }] }],
  })
  expect((await findProduct(`blusa-${word}`)).variants).toMatchObject([{ stock: 4 }])
  expect(await terms()).toEqual(before)
})

it('refuses to do what its preview did not show', async () => {
  const word = unique()
  await importSheet(`${word} a,,,400,2,`, `${word} b,,,100,1,`)
  const file = sheet(`${word} a,,,400,2,`, `${word} b,,,150,1,`)
  const { stamp } = await previewFile(file)
  await reprice(await findProduct(`${word}-a`), 99_900)
  expect(await sendFile(`?locale=es&stamp=${stamp}`, file)).toMatchObject({
    status: 409,
    body: { error: { code: 'stale_preview' } },
  })
  const { result } = await importFile(file, `locale=es&stamp=${(await previewFile(file)).stamp}`)
  expect(result.updated).toBe(2)
})

/** As `startImport` of version 1 left it, but for the items. */
async function queueImport(items) {
  const _id = new ObjectId()
  const added = { products: 0, variants: 0, units: 0 }
  await database
    .collection('import-batches')
    .insertOne({ importId: _id, position: 0, items: JSON.stringify(items) })
  await database.collection('imports').insertOne({
    ...{ _id, locale: 'es', isOwnExport: false, updateStock: false, images: false, user: null },
    ...{ startedAt: new Date(), state: 'running', done: 0, total: items.length, warnings: [] },
    result: { added, updated: 0, unchanged: 0, restocked: 0, leftOut: 0 },
    units: { from: 0, to: 0 },
    pictures: { done: 0, failed: 0, total: 0 },
  })
  await database.collection('payload-jobs').insertOne({
    taskSlug: 'runImport',
    input: { id: String(_id) },
    queue: 'default',
    processing: false,
    createdAt: new Date(),
  })
  return String(_id)
}

const queuedItem = (handle, price) => ({
  ...{
    row: 2,
    handle,
    name: { es: handle },
    description: {},
    categoryHints: [],
    options: [],
    pictures: [],
  },
  ...{ category: { slug: 'gifts' }, action: 'create', categorySlug: 'gifts', seen: {} },
  variants: [{ sku: null, price, stock: 2, optionValues: [] }],
})

it('finishes an import that version 1 left waiting', async () => {
  const [known, fresh] = [unique(), unique()]
  await importSheet(`${known},,,100,1,`)
  const { result } = await finished(
    await queueImport([queuedItem(known, 20_000), queuedItem(fresh, 30_000)]),
  )
  expect(result).toMatchObject({ added: { products: 1 }, updated: 1 })
  expect((await recordsOf(known)).listing).toMatchObject({
    price: 20_000,
    category: { slug: 'gifts' },
  })
})

it('says where and why an import failed', async () => {
  const handle = unique()
  const validator = { handle: { $ne: handle } }
  await database.command({ collMod: 'products', validator })
  onTestFinished(() => database.command({ collMod: 'products', validator: {} }))
  const { id } = await succeed(sendFile('?locale=es', sheet(`${handle},,,100,1,`)))
  await vi.waitFor(
    async () =>
      expect(await succeed(owner.get(`/staff/imports/${id}?language=en`))).toMatchObject({
        state: 'failed',
        failure: { row: 2, message: expect.stringContaining('Document failed validation') },
      }),
    { timeout: 20_000 },
  )
})

it('replaces a product’s tags with an old shop’s, but for those that put it in a collection', async () => {
  const [word, owner] = [unique(), await asOwner()]
  const file = `Handle,Title,Tags,Variant Price\n${word},Rebozo ${word},lana,100`
  await importFile(file, 'locale=es')
  const [{ id }] = (await succeed(owner.get(`/staff/products?q=${word}`))).items
  await succeed(owner.patch('/staff/products', { ids: [id], addTags: ['suelta', `Mamá ${word}`] }))
  const { doc } = await succeed(
    owner.post('/product-collections', { name: word, tags: [`mama ${word}`] }),
  )

  await importFile(file, 'locale=es')
  expect((await succeed(owner.get(`/staff/products/${id}`))).tags).toEqual(['lana', `Mamá ${word}`])
  await succeed(owner.delete(`/product-collections/${doc.id}`))
})
