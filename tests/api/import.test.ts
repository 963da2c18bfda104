import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { json } from 'node:stream/consumers'
import { plainText } from '@vitrina/shared/platform/rich-text'
import { exportCatalog } from '../../cms/src/operations/exports/export-catalog'
import { afterAll, expect, it } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { optionIds, stockOf } from '../support/catalog'
import { findProduct, importFile, sendFile, shopifyFile } from '../support/imports'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'
import { ROOT, runNode } from '../support/run-node'
import { all, database, recordsOf, shapeOf } from '../support/stored-products'

const folder = mkdtempSync(path.join(tmpdir(), 'vitrina-import-'))
const owner = await asOwner()

afterAll(() => rmSync(folder, { recursive: true }))

it('stores just what saving the product would, when it is new and when it changes', async () => {
  const [imported, saved] = [unique(), unique()]
  const size = await optionIds('size')
  await importFile(
    shopifyFile(
      `${imported},Jacket,<p>Warm <b>wool</b></p>,SIZE,s,3,1190.50,${imported}A`,
      `${imported},,,,M,,1200,${imported}B`,
    ),
    'locale=en&markNew=1',
  )
  const { id: number, description, category } = await findProduct(imported)
  const row = (key, sku, price, count, seen = 0) => ({
    optionValues: [size.values[key]],
    sku: imported + sku,
    price,
    stock: { count, seen },
  })
  const twin = await succeed(
    owner.post('/staff/products', {
      handle: saved,
      name: { en: 'Jacket' },
      description: { en: description.en },
      category,
      options: [size.id],
      variants: [row('s', 'A', 119_050, 3), row('m', 'B', 120_000, null)],
    }),
  )
  expect(twin.id).toBe(number + 1)
  expect(await shapeOf(imported)).toEqual(await shapeOf(saved))

  await importFile(
    shopifyFile(
      `${imported},Saco,,Talla,CH,,999,${imported}A`,
      `${imported},,,,M,7,1200,${imported}B`,
      `${imported},,,,G,2,1300,${imported}C`,
    ),
    'locale=es&updateStock=1',
  )
  const [small, medium] = twin.variants
  await succeed(
    owner.patch(`/staff/products/${twin.id}`, {
      name: { es: 'Saco' },
      variants: [
        { ...row('s', 'A', 99_900, null, 3), id: small.id },
        { ...row('m', 'B', 120_000, 7, null), id: medium.id },
        row('l', 'C', 130_000, 2),
      ],
    }),
  )
  expect(await shapeOf(imported)).toEqual(await shapeOf(saved))
  const { movements } = await recordsOf(imported)
  expect(movements.map(({ reason }) => reason)).toEqual(Array(4).fill('import'))
})

it('updates without undoing a sale or a translation, and rewrites nothing that is unchanged', async () => {
  const handle = unique('jacket')
  await importFile(
    shopifyFile(`${handle},${handle} Jacket,<p>Warm wool</p>,Size,S,3,100`, `${handle},,,,M,,120`),
  )
  const product = await findProduct(handle)
  const [small, medium] = product.variants
  const found = await succeed(visitor.get(`/shop/products?q=${handle}&category=outerwear`))
  expect(found.items).toMatchObject([{ id: product.id, price: 10_000 }])
  await buy(small.id)
  await importFile(shopifyFile(`${handle},Saco ${handle},,Size,S,3,100`), 'locale=es')

  const file = shopifyFile(`${handle},Wool Jacket,,Size,L,4,130`, `${handle},,,,S,3,99`)
  expect((await importFile(file)).result).toMatchObject({ updated: 1, added: { variants: 1 } })
  const updated = await findProduct(handle)
  expect(updated).toMatchObject({
    id: product.id,
    name: { es: `Saco ${handle}`, en: 'Wool Jacket' },
    variants: [{ stock: 4 }, { id: small.id, price: 9900, stock: 2 }, medium],
  })
  expect(plainText(updated.description.en)).toBe('Warm wool')
  expect(await stockOf(small.id)).toEqual({ quantity: 2, moved: 2 })
  const desk = await succeed(owner.get(`/translations?target=es&status=outdated&search=${handle}`))
  expect(desk.rows).toMatchObject([{ unit: { source: 'Wool Jacket' } }])

  const before = await recordsOf(handle)
  const entries = await database.collection('activity').countDocuments()
  const preview = await succeed(sendFile('/preview?locale=en', file))
  expect(preview.items).toMatchObject([{ name: 'Wool Jacket', action: 'skip' }])
  expect((await importFile(file)).result).toMatchObject({ updated: 0, unchanged: 1 })
  expect(await recordsOf(handle)).toEqual(before)
  expect(await database.collection('activity').countDocuments()).toBe(entries)
})

it('previews problems by row, and writes nothing from a file with errors unless they are skipped', async () => {
  const [good, unpriced, twice] = [unique(), unique(), unique()]
  const file = shopifyFile(
    `${good},Good,,,,1,10,00529`,
    `${unpriced},Unpriced,,,,1,=ask us`,
    `${twice},Twice,,Size,S,1,10`,
    `${twice},,,,CH,1,10`,
  )
  const problems = [
    { row: 3, column: 'Variant Price', level: 'error' },
    { row: 4, level: 'error', message: expect.stringContaining('son la misma') },
  ]
  expect(await succeed(sendFile('/preview?locale=en&language=es', file))).toMatchObject({
    layout: 'shopify',
    totals: { create: 1, leftOut: 2, errors: 2 },
    items: [{ variants: [{ sku: '00529', price: 1000, compareAtPrice: null, stock: 1 }] }],
    problems,
  })
  expect(await succeed(sendFile('/problems?locale=en', file))).toContain(
    '3,"Variant Price","Error"',
  )
  expect(await sendFile('?locale=es', file)).toMatchObject({ status: 400, body: { problems } })
  expect((await sendFile('?mapping=nonsense', file)).body.error.fields).toHaveProperty('mapping')
  expect(await findProduct(good)).toBeUndefined()

  const { result } = await importFile(file, 'skipErrors=1')
  expect(result).toMatchObject({ added: { products: 1 }, leftOut: 2 })
  expect(await findProduct(twice)).toBeUndefined()
  const [entry] = (await succeed(owner.get('/staff/activity?kind=stock'))).items
  expect(entry).toMatchObject({ by: process.env.OWNER_EMAIL, changes: [{ what: 'import', to: 1 }] })
})

it('makes each product, option and value once when a file is imported twice at once', async () => {
  const name = unique()
  const file = shopifyFile(...[1, 2, 3].map((n) => `${name}-${n},Twin,,${name},V${n},2,10`))
  const statuses = await Promise.all([importFile(file), importFile(file)])
  expect(statuses.map(({ result }) => result.added.units).sort()).toEqual([0, 6])
  expect(await all('products', { handle: { $regex: `^${name}` } })).toHaveLength(3)
  const [option, ...others] = await all('options', { 'name.en': name })
  expect(others).toEqual([])
  expect(await all('option-values', { option: option._id })).toHaveLength(3)
})

it('takes the shop’s own export whole', async () => {
  const key = unique()
  const label = { es: `Añil ${key}`, en: `Indigo ${key}` }
  const category = { slug: key, name: { es: 'Rebozos', en: 'Shawls' }, department: 'accessories' }
  const product = {
    handle: key,
    name: { es: 'Rebozo', en: 'Shawl' },
    description: {},
    category,
    visible: false,
    featured: true,
    options: [{ name: { es: 'Color', en: 'Color' } }],
    variants: [{ sku: 'R', price: 100, stock: 2, optionValues: [{ label, swatch: '#123456' }] }],
    pictures: [],
  }
  await importFile(await buffer(exportCatalog([product], { format: 'xlsx', locale: 'es' })), '')
  const { listing, product: stored } = await recordsOf(key)
  expect(listing).toMatchObject({
    name: product.name,
    category,
    visible: false,
    featured: true,
    options: [{ key: 'color', values: [{ label, swatch: '#123456' }] }],
  })
  await succeed(owner.delete(`/products/${stored._id}`))
  await succeed(owner.delete(`/categories/${stored.category}`))
})

it('refuses a file past 50 MB without reading all of it', async () => {
  const headers = { Authorization: `JWT ${owner.token}`, 'Content-Length': 51 * 1024 * 1024 }
  const upload = request(`${shopUrl}/api/staff/imports`, { method: 'POST', headers })
  upload.write('Only its beginning is ever sent')
  const [response] = await once(upload, 'response')
  const body = await json(response)
  upload.destroy()
  expect(response.statusCode).toBe(413)
  expect(body.problems).toMatchObject([{ message: expect.stringContaining('50 MB') }])
})

it('imports from the command line, with the owner’s choices', async () => {
  const name = unique('Cosa ')
  writeFileSync(
    path.join(folder, 'mine.csv'),
    `Nombre;Cuánto;Categoría\n${name};1.190;Varios\nOtra;?;`,
  )
  const env = { ...process.env, INIT_CWD: folder, LC_ALL: 'C' }
  const command = [path.join(ROOT, 'cli/vitrina.js'), 'import', 'mine.csv', '--map', 'Cuánto=price']
  const choices = ['--decimal', ',', '--category', 'Varios=gifts', '--skip-errors', '--json']
  const { status, stdout } = await runNode([...command, ...choices], { env })
  expect(status).toBe(0)
  const report = JSON.parse(stdout)
  expect(report).toMatchObject({
    result: { added: { products: 1 }, updated: 0, leftOut: 1 },
    items: [{ name, variants: [{ price: 119_000, stock: null }] }],
  })
  expect((await recordsOf(report.items[0].handle)).listing.category.slug).toBe('gifts')
})
