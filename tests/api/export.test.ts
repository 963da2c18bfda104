import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { plainText, richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { readCatalog } from '../../cms/src/operations/imports/reading/read-catalog'
import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { shopUrl, succeed, unique } from '../support/api'
import { createPhoto, createProduct, optionIds } from '../support/catalog'
import { asOwner } from '../support/people'

const VITRINA = path.resolve(import.meta.dirname, '../../cli/vitrina.js')
const folder = mkdtempSync(path.join(tmpdir(), 'vitrina-export-'))
const mongo = new MongoClient(process.env.DATABASE_URI)
const empty = mongo.db(unique('export-'))
const word = unique()
const formula = `=SUM(1,"${word}")`
let picture

function node(args, variables = {}) {
  const env = { ...process.env, INIT_CWD: folder, LC_ALL: 'C', ...variables }
  const cwd = path.resolve(import.meta.dirname, '../../cms')
  return promisify(execFile)(process.execPath, args, { cwd, env })
}

async function download(format) {
  const response = await fetch(`${shopUrl}/api/staff/product-export?format=${format}&locale=es`, {
    headers: { Authorization: `JWT ${(await asOwner()).token}` },
  })
  return { headers: response.headers, bytes: Buffer.from(await response.arrayBuffer()) }
}

/** Straight from the database, so that the export's own reading can't hide a loss. */
async function catalogueIn(db) {
  const one = (name, _id) => db.collection(name).findOne({ _id })
  const each = (list, describe) => Promise.all((list ?? []).map(describe))
  const both = (text, show = String) =>
    [text?.es, text?.en].map((value) => (value ? show(value) : ''))
  const products = db
    .collection('products')
    .find({ handle: new RegExp(word) })
    .sort({ number: 1 })
  return each(await products.toArray(), async (product) => {
    const { slug, name, department } = await one('categories', product.category)
    return {
      texts: [product.handle, both(product.name), both(product.description, plainText)],
      flags: [product.visible, product.featured],
      category: [slug, both(name), department],
      options: await each(product.options, async (id) => both((await one('options', id)).name)),
      variants: await each(
        product.variants,
        async ({ id, sku, price, compareAtPrice, optionValues }) => {
          const level = await db.collection('stock-levels').findOne({ variantId: id })
          const values = await each(optionValues, async (valueId) => {
            const { label, swatch } = await one('option-values', valueId)
            return `${both(label)} ${swatch ?? ''}`
          })
          return [
            sku || '',
            price,
            compareAtPrice ?? 0,
            level.tracked && level.quantity,
            values.sort(),
          ]
        },
      ),
    }
  })
}

beforeAll(async () => {
  const owner = await asOwner()
  const make = async (collection, data) =>
    (await succeed(owner.post(`/${collection}?locale=es`, data))).doc
  const [size, color] = [await optionIds('size'), await optionIds('color')]
  const category = await make('categories', {
    name: `Barro ${word}`,
    slug: word,
    department: 'home',
  })
  const pink = await make('option-values', {
    option: color.id,
    label: `Rosa, ${word}`,
    swatch: '#e4007c',
  })
  picture = await createPhoto()

  await createProduct({
    name: { es: formula, en: `@Ñandú; 🧶 ${word}` },
    description: { es: richTextFromPlain('-10 % en <b> & "más"\n\nOtro párrafo') },
    category: category.id,
    featured: true,
    options: [color.id, size.id],
    images: [{ image: picture.id, color: pink.id }],
    variants: [
      {
        optionValues: [size.values.m, pink.id],
        sku: '0091',
        price: 119_000,
        compareAtPrice: 150_050,
        stock: { count: 3 },
      },
      { optionValues: [pink.id, size.values.s], sku: "'+12.10", price: 1, stock: { count: null } },
    ],
  })
  await createProduct({ name: { en: `Twin ${word}` }, visible: false, stock: 0 })
  await createProduct({ name: { en: `Twin ${word}` }, price: 99_999_900 })
})

afterAll(async () => {
  await empty.dropDatabase()
  await mongo.close()
  rmSync(folder, { recursive: true })
})

it.concurrent('gives an empty shop the same catalogue', async () => {
  const file = path.join(folder, 'all.xlsx')
  writeFileSync(file, (await download('xlsx')).bytes)
  const script = '../tests/support/import-into-empty-shop.ts'
  await node(['--conditions=production', '--import=tsx', script, file], {
    DATABASE_URI: process.env.DATABASE_URI.replace(/\/[^/?]*\?/, `/${empty.databaseName}?`),
    DATA_DIR: path.join(folder, 'data'),
    NODE_ENV: 'production',
  })
  const original = await catalogueIn(mongo.db())
  expect(original).toHaveLength(3)
  expect(await catalogueIn(empty)).toEqual(original)
  const handlesIn = (db) => db.collection('products').distinct('handle')
  expect((await handlesIn(empty)).sort()).toEqual((await handlesIn(mongo.db())).sort())
})

it.concurrent('writes the same file from the command, and replaces none unasked', async () => {
  const file = path.join(folder, 'all.csv')
  const command = [VITRINA, 'export', 'all.csv', '--locale', 'es']
  writeFileSync(file, 'mine')
  await expect(node(command)).rejects.toThrow('add --force')
  expect(readFileSync(file, 'utf8')).toBe('mine')

  expect((await node([...command, '--force'])).stdout).toMatch(/^Exported [\d,]+ products/)
  const { bytes } = await download('csv')
  // An earlier test's order may expire meanwhile, and change another product's stock.
  const ownLines = (csv) =>
    String(csv)
      .split('\r\n')
      .filter((line, index) => index === 0 || line.includes(word))
  expect(ownLines(bytes)).toHaveLength(5)
  expect(ownLines(readFileSync(file))).toEqual(ownLines(bytes))
})

it('downloads a CSV in the language asked for, with no cell that would run', async () => {
  const owner = await asOwner()
  const { headers, bytes } = await download('csv')
  expect(headers.get('Content-Disposition')).toMatch(/"productos-[\d-]{10}\.csv"/)
  expect(String(bytes)).toMatch(/^\uFEFF"Identificador"/)
  expect(String(bytes)).toContain(`"'=SUM(1,""${word}"")"`)

  const { items } = await readCatalog(bytes)
  const [{ source, color }] = items.find(({ name }) => name.es === formula).pictures
  expect([new URL(source).pathname, color]).toEqual([
    `/api/media/file/${picture.filename}`,
    `Rosa, ${word}`,
  ])
  expect((await owner.get('/staff/product-export?format=pdf')).body.error.fields).toHaveProperty(
    'format',
  )
})
