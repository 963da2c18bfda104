import { MongoClient, ObjectId } from 'mongodb'
import { afterAll, expect, test, vi } from 'vitest'
import { freePort } from '../../cli/system/ports'
import { succeed, unique } from '../support/api'
import { createArticle, deleteArticles } from '../support/articles'
import { createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { asNew, asOwner } from '../support/people'

// What Payload itself stores in the collections that cms/src/platform/database/payload-internals.ts
// reads and writes. When an upgrade of Payload fails one of these, that file must follow it.

const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db()
const keysOf = (document) => Object.keys(document).sort()

afterAll(async () => {
  await deleteArticles()
  await mongo.close()
})

test('a version is its parent, its times and the whole document', async () => {
  const parent = new ObjectId((await createProduct({ name: { es: unique() } })).documentId)
  const [stored] = await db.collection('_products_versions').find({ parent }).toArray()
  const { _id, __v, ...product } = await db.collection('products').findOne({ _id: parent })

  expect(keysOf(stored)).toEqual(['__v', '_id', 'createdAt', 'parent', 'updatedAt', 'version'])
  expect(stored.updatedAt).toBeInstanceOf(Date)
  expect(keysOf(stored.version)).toEqual(keysOf(product))
  expect(stored.version.name).toEqual(product.name)
})

test('the latest draft is marked, and so is an autosave', async () => {
  const { id } = await createArticle('posts', { title: unique(), _status: 'published' })
  const owner = await asOwner()
  await succeed(owner.patch(`/posts/${id}?draft=true&autosave=true`, { title: 'Borrador' }))

  const latest = db.collection('_posts_versions').find({ parent: new ObjectId(id), latest: true })
  expect(await latest.toArray()).toMatchObject([
    { autosave: true, version: { _status: 'draft', title: { es: 'Borrador' } } },
  ])
})

test('a migration is recorded by its name', async () => {
  const first = await db.collection('payload-migrations').findOne({ name: '001-starting-catalog' })
  expect(keysOf(first)).toEqual(['__v', '_id', 'batch', 'createdAt', 'name', 'updatedAt'])
})

test('a sign-in is a row of its user, which its token names', async () => {
  const { id, token } = await asNew('customer')
  const { sid } = JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString())
  const user = await db.collection('users').findOne({ _id: new ObjectId(id) })

  expect(user.salt).toEqual(expect.any(String))
  expect(user.sessions).toEqual([
    { id: sid, createdAt: expect.any(Date), expiresAt: expect.any(Date) },
  ])
})

test('a job that fails keeps its input, and counts its tries', async ({ onTestFinished }) => {
  // A server of its own, whose mail server is not there.
  const own = mongo.db(unique('internals-'))
  await own.collection('globals').insertOne({ globalType: 'settings', email: 'shop@example.com' })
  const cms = await spawnCms({
    DATABASE_URI: Object.assign(new URL(process.env.DATABASE_URI), { pathname: own.databaseName })
      .href,
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    MAIL_FROM: 'hola@tienda.example',
  })
  onTestFinished(() => cms.kill().then(() => own.dropDatabase()))
  const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 })
  await eventually(async () => expect((await fetch(`${cms.url}/api/users/me`)).ok).toBe(true))
  const message = { name: 'Ana', email: 'ana@example.com', subject: 'Hola', message: 'Hola' }
  await fetch(`${cms.url}/api/shop/messages`, { method: 'POST', body: JSON.stringify(message) })

  const job = await eventually(async () => {
    const waiting = await own
      .collection('payload-jobs')
      .findOne({ totalTried: { $gt: 0 }, holder: null })
    expect(waiting).not.toBeNull()
    return waiting
  })
  expect(job).toMatchObject({
    taskSlug: 'sendEmail',
    input: { to: 'shop@example.com', replyTo: 'ana@example.com' },
    error: { message: expect.stringContaining('ECONNREFUSED') },
    processing: false,
  })
  const ours = ['holder', 'unfinishedRuns']
  expect(keysOf(job).filter((key) => !ours.includes(key))).toEqual([
    ...['__v', '_id', 'createdAt', 'error', 'hasError', 'input', 'log', 'processing', 'queue'],
    ...['taskSlug', 'totalTried', 'updatedAt', 'waitUntil'],
  ])
})
