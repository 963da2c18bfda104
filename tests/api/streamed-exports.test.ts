import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { MongoClient, ObjectId } from 'mongodb'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { streamCatalog } from '../../cms/src/modules/catalog/store/snapshot'
import { readCatalog } from '../../cms/src/operations/imports/reading/read-catalog'
import { shopUrl, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { asOwner } from '../support/people'
import { ROOT, runNode } from '../support/run-node'
import { copyOrders, removeCopiedOrders } from '../support/stored-orders'

const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db()
/** Several batches of the database's, and several chunks of a file. */
const MANY = 1000

afterAll(() => mongo.close())

async function download(path) {
  const headers = { Authorization: `JWT ${(await asOwner()).token}` }
  return fetch(`${shopUrl}/api/staff/${path}`, { headers })
}

/** Leaves a record that no export can write, until the test ends. */
async function damage(collection, record, field) {
  const set = (value) =>
    db.collection(collection).updateOne({ _id: record._id }, { $set: { [field]: value } })
  await set(null)
  onTestFinished(() => set(record[field]))
}

describe('orders', () => {
  const EXPORT = 'order-export?from=2003-01-01&to=2003-12-31'
  let orders

  beforeAll(async () => {
    orders = await copyOrders(db, MANY, () => ({ createdAt: new Date('2003-06-01') }))
  })
  afterAll(() => removeCopiedOrders(db))

  test('a long file has each one once, in order', async () => {
    const lines = (await (await download(EXPORT)).text()).trimEnd().split('\r\n')
    expect(lines.slice(1).map((line) => parseInt(line))).toEqual(orders.map(({ number }) => number))
  })

  test('a failure midway breaks the download', async () => {
    await damage('orders', orders.at(-1), 'buyer')
    const response = await download(EXPORT)
    expect(response.status).toBe(200)
    await expect(response.text()).rejects.toThrow('terminated')
  })

  test('a failure at the start is a refusal', async () => {
    await damage('orders', orders[0], 'buyer')
    const response = await download(EXPORT)
    expect([response.status, (await response.json()).error.code]).toEqual([500, 'failed'])
  })
})

describe('products', () => {
  const word = unique()
  const own = { handle: new RegExp(`^${word}`) }
  let products

  beforeAll(async () => {
    const { id } = await createProduct()
    const sample = await db.collection('products').findOne({ number: id })
    products = Array.from({ length: MANY }, (_, index) => ({
      ...sample,
      ...{ _id: new ObjectId(), number: 9_000_000 + index, handle: `${word}-${index}` },
      slug: `${word}-${index}`,
      name: { es: `${unique()} ${unique()} ${unique()}` },
      variants: [{ id: unique(), price: 100 }],
    }))
    await db.collection('products').insertMany(products)
  })
  afterAll(() => db.collection('products').deleteMany(own))

  test.each(['csv', 'xlsx'])('a long %s has each one once, in order', async (format) => {
    const response = await download(`product-export?format=${format}`)
    const { items } = await readCatalog(new Uint8Array(await response.arrayBuffer()))
    expect(items.map(({ handle }) => handle).filter((handle) => own.handle.test(handle))).toEqual(
      products.map(({ handle }) => handle),
    )
  })

  test.each(['csv', 'xlsx'])('a failure midway breaks the download of a %s', async (format) => {
    await damage('products', products.at(-1), 'variants')
    const response = await download(`product-export?format=${format}`)
    expect(response.status).toBe(200)
    await expect(response.arrayBuffer()).rejects.toThrow('terminated')
  })

  test('a failure midway leaves the command’s earlier file, and no other', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'vitrina-export-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const file = path.join(folder, 'all.csv')
    writeFileSync(file, 'earlier')
    await damage('products', products.at(-1), 'variants')

    const run = await runNode([path.join(ROOT, 'cli/vitrina.js'), 'export', file, '--force'], {})

    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('not be written') })
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['all.csv'], 'earlier'])
  })

  /** The last product's name, if it is changed once the first has been read. */
  async function lastNameRead(name, meanwhile = async () => {}) {
    const catalog = streamCatalog(db, (product) => product)
    await catalog.next()
    const { _id } = products.at(-1)
    await db.collection('products').updateOne({ _id }, { $set: { name: { es: name } } })
    await meanwhile()
    const read = []
    for await (const product of catalog) if (own.handle.test(product.handle)) read.push(product)
    expect(read).toHaveLength(MANY)
    return read.at(-1).name.es
  }

  test('an edit during an export is left out of it', async () => {
    expect(await lastNameRead('Después')).toBe(products.at(-1).name.es)
  })

  async function forgetThisMoment() {
    const remember = (seconds) =>
      db.admin().command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: seconds })
    const { operationTime: atClusterTime } = await db.command({ ping: 1 })
    const readConcern = { level: 'snapshot', atClusterTime }
    async function readThen() {
      await db.collection('products').updateOne(own, { $set: { updatedAt: new Date() } })
      const read = db.command({ find: 'products', limit: 1, readConcern })
      return read.catch((error) => error.codeName)
    }

    const { was } = await remember(0)
    try {
      await expect.poll(readThen, { timeout: 30_000 }).toBe('SnapshotTooOld')
    } finally {
      await remember(was)
    }
  }

  test('a download that outlasts the database’s memory of its start goes on', async () => {
    expect(await lastNameRead('Mucho después', forgetThisMoment)).toBe('Mucho después')
  })
})
