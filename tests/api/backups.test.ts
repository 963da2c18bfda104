import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { Decimal128, Double, Long, MongoClient } from 'mongodb'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { backUp } from '../../cms/src/operations/backups/back-up'
import { checkBackup } from '../../cms/src/operations/backups/read-backup'
import { restore } from '../../cms/src/operations/backups/restore'
import { shopData } from '../../cms/src/operations/backups/shop-data'
import { guardUpgrade } from '../../cms/src/operations/setup/upgrade'
import { isReady } from '../../cms/src/operations/upkeep/data-state'
import { withLock } from '../../cms/src/platform/database/with-lock'
import { folderStore } from '../../cms/src/platform/storage/picture-store'
import { succeed, unique } from '../support/api'
import { contentsOf, entriesOf, FIRST_FORMAT } from '../support/backups'
import { createProduct } from '../support/catalog'
import { ask, buy, sellGiftCard } from '../support/orders'
import { asNew, asOwner } from '../support/people'

const mongo = new MongoClient(process.env.DATABASE_URI)
const folder = await mkdtemp(path.join(tmpdir(), 'vitrina-backups-'))
const live = await shopData(mongo.db())
const newFile = () => path.join(folder, `${unique()}.tar.gz`)
const databases = []

afterAll(async () => {
  for (const db of databases) await db.dropDatabase()
  await Promise.all([mongo.close(), rm(folder, { recursive: true })])
})

/** With a generated secret, as a first start leaves it. */
async function emptyShop() {
  const name = unique('restored-')
  const [secretFile, media, backupDir] = ['secret', 'media', 'backups'].map((part) =>
    path.join(folder, `${name}-${part}`),
  )
  await writeFile(secretFile, name)
  databases.push(mongo.db(name))
  return { db: mongo.db(name), pictures: folderStore(media), secret: name, secretFile, backupDir }
}

/** A few collections, since making all of a shop's indexes takes seconds. */
async function smallShop() {
  const shop = await emptyShop()
  const put = (name, document) => shop.db.collection(name).insertOne(document)
  await put('payload-migrations', { name: '001-starting-catalog' })
  await put('media', { filename: `${shop.secret}.webp` })
  await shop.pictures.write(`${shop.secret}.webp`, Buffer.from(shop.secret))
  await put('payload-jobs', { taskSlug: 'sendEmail' })
  await put('second-factors', { isOn: true })
  await put('types', { a: new Double(1), b: new Long(2), c: new Decimal128('3.0'), d: new Date() })
  return shop
}
const backupOf = async (shop) => (await backUp(shop, newFile())).file

test('a backup made during orders is of one moment, and the dashboard shows it', async () => {
  const { variantId } = await createProduct({ stock: 10_000 })
  const before = await buy(variantId, 1, { payment: 'transfer' })
  await succeed(ask(before, 'receipts', new Blob(['%PDF-1.4 pagué'])))
  const { ending } = await sellGiftCard(12_345)
  let isBuying = true
  const buyers = [1, 2, 3].map(async () => {
    while (isBuying) await buy(variantId)
  })
  // The demo's pictures would only make this slow.
  const pictures = { read: async () => Buffer.of(), write() {}, remove() {} }
  const made = await backUp({ ...live, pictures }, newFile()).finally(() => (isBuying = false))
  await Promise.all(buyers)

  const copy = await emptyShop()
  await restore({ ...copy, pictures }, made.file, {})

  const all = (db, name, filter) => db.collection(name).find(filter).toArray()
  const [{ quantity }] = await all(copy.db, 'stock-levels', { variantId })
  const movements = await all(copy.db, 'stock-movements', { variantId })
  const orders = await all(copy.db, 'orders', { 'lines.variantId': variantId })
  expect(movements.reduce((sum, { delta }) => sum + delta, 0)).toBe(quantity)
  const [receipt] = await all(copy.db, 'order-files', { order: before.number })
  expect(receipt.bytes.toString()).toBe('%PDF-1.4 pagué')
  expect(await all(copy.db, 'gift-cards', { ending, balance: 12_345 })).toHaveLength(1)
  expect(orders).toHaveLength(10_000 - quantity)
  expect(orders.map(({ number }) => number)).toContain(before.number)
  expect((await all(live.db, 'stock-levels', { variantId }))[0].quantity).toBeLessThan(quantity)

  const dashboard = '/staff/dashboard?from=2026-01-01&to=2026-01-01'
  expect((await succeed((await asOwner()).get(dashboard))).backups.last).toEqual(made)
  expect((await succeed((await asNew('staff')).get(dashboard))).backups).toBeNull()
})

test('the first format opens, and gives a shop that backs up to the same bytes', async () => {
  const first = await emptyShop()
  await restore(first, FIRST_FORMAT, {})
  expect(await first.db.collection('orders').findOne()).toMatchObject({ total: 1000_00 })
  expect(await first.db.collection('stock-levels').findOne()).toMatchObject({ quantity: 3 })
  const { filename } = await first.db.collection('media').findOne()
  expect(String(await first.pictures.read(filename))).toContain('WEBP')

  expect(await entriesOf(await backupOf(first))).toEqual(await entriesOf(FIRST_FORMAT))
})

test('replacing a shop needs --force, keeps a copy of it, and leaves nothing of it', async () => {
  const [source, target] = [await smallShop(), await smallShop()]
  await target.db.collection('later').insertOne({})
  const file = await backupOf(source)
  const before = await contentsOf(target)
  await expect(restore(target, file, {})).rejects.toThrow('--force')
  expect(await contentsOf(target)).toEqual(before)

  const restored = await restore(target, file, { force: true })

  expect(await contentsOf(target)).toEqual(await contentsOf(source))
  expect(await target.pictures.read(`${target.secret}.webp`)).toBeUndefined()
  expect(await readFile(target.secretFile, 'utf8')).toBe(source.secret)
  expect(restored).toMatchObject({ queuedEmails: 1, unreadableFactors: 0 })
  expect((await checkBackup(restored.safetyCopy)).secret).toBe(target.secret)
})

test('a secret that was set stays out of the backup, and waiting emails can be dropped', async () => {
  const file = await backupOf({ ...(await smallShop()), secret: 'from PAYLOAD_SECRET' })
  const target = await emptyShop()
  const { unreadableFactors } = await restore(target, file, { 'drop-emails': true })
  expect([(await checkBackup(file)).secret, unreadableFactors]).toEqual([undefined, 1])
  expect(await target.db.collection('payload-jobs').countDocuments()).toBe(0)
})

test('a damaged backup, or a running shop, stops a restore before it changes anything', async () => {
  const shop = await smallShop()
  const [file, cut] = [await backupOf(shop), newFile()]
  await expect(restore(live, file, {})).rejects.toThrow('A shop is running')

  await writeFile(cut, (await readFile(file)).subarray(0, -1))
  await shop.db.collection('later').insertOne({})
  const before = await contentsOf(shop)
  await expect(restore(shop, cut, { force: true })).rejects.toThrow('is damaged')
  expect(await contentsOf(shop)).toEqual(before)
})

test('a restore that is cut short leaves a shop that will not start until one finishes', async () => {
  const [source, target] = [await smallShop(), await emptyShop()]
  const file = await backupOf(source)
  const write = (name) => (name.endsWith('.webp') ? Promise.reject(new Error('full')) : undefined)
  const failing = { ...target, pictures: { ...target.pictures, write } }
  await expect(restore(failing, file, {})).rejects.toThrow('stopped part-way')
  await expect(guardUpgrade(target)).rejects.toThrow('run vitrina restore again')
  await expect(backupOf(target)).rejects.toThrow('run vitrina restore again')

  await restore(target, file, {})
  expect(await contentsOf(target)).toEqual(await contentsOf(source))
})

test('a picture deleted meanwhile makes a backup start again; one that is lost is counted', async () => {
  const shop = await smallShop()
  await shop.db.collection('media').insertMany([{ filename: 'lost' }, { filename: 'deleted' }])
  async function read(name) {
    await shop.db.collection('media').deleteOne({ filename: 'deleted' })
    return shop.pictures.read(name)
  }
  const made = await backUp({ ...shop, pictures: { ...shop.pictures, read } }, newFile())
  expect(made).toMatchObject({ pictures: 1, missingPictures: 1 })
})

test('older data is backed up before its migrations, and newer data is refused', async () => {
  const [empty, older] = [await emptyShop(), await smallShop()]
  await Promise.all([guardUpgrade(empty), guardUpgrade(older)])
  await expect(readdir(empty.backupDir)).rejects.toThrow('ENOENT')
  expect(await readdir(older.backupDir)).toEqual([
    'vitrina-before-upgrade-002-starting-texts.tar.gz',
  ])
  await guardUpgrade(older)
  await guardUpgrade(older)
  expect((await readdir(older.backupDir)).sort()).toEqual([
    'vitrina-before-upgrade-002-starting-texts-again.tar.gz',
    'vitrina-before-upgrade-002-starting-texts.tar.gz',
  ])
  await expect(guardUpgrade({ ...older, backupDir: older.secretFile })).rejects.toThrow(
    'not upgraded',
  )

  const records = older.db.collection('payload-migrations')
  await records.insertMany(await live.db.collection('payload-migrations').find().toArray())
  expect(await isReady(older.db)).toBe(true)
  await records.insertOne({ name: '999-later' })
  await expect(guardUpgrade(older)).rejects.toThrow('A newer Vitrina')
  expect(await isReady(older.db)).toBe(false)
})

test('the lock lets one in at a time', async () => {
  const { db } = await emptyShop()
  const steps = []
  const work = async () => {
    steps.push('in')
    await db.collection('work').insertOne({})
    steps.push('out')
  }
  await Promise.all([1, 2, 3].map(() => withLock(db, work)))
  expect(steps.join()).toBe('in,out,in,out,in,out')
})

test('how many backups to keep is a setting', async () => {
  const owner = await asOwner()
  const save = (backups) => owner.patch('/staff/settings', { backups })
  const { backups } = (await succeed(owner.get('/staff/settings'))).values
  onTestFinished(() => succeed(save(backups)))
  expect(backups).toEqual({ daily: true, keep: 7 })
  expect((await save({ daily: true, keep: 0 })).body.error.fields).toHaveProperty(['backups.keep'])
  const saved = await succeed(save({ daily: false, keep: 30 }))
  expect([saved.values.backups.keep, saved.backups.isDaily]).toEqual([30, false])
})

test('the devices that get pushes come back, unless the restore is only a trial', async () => {
  const shop = await smallShop()
  await shop.db.collection('push-devices').insertOne({ _id: 'a-sign-in' })
  const file = await backupOf(shop)
  async function restoredWith(choices) {
    const copy = await emptyShop()
    await restore(copy, file, choices)
    return copy.db.collection('push-devices').countDocuments()
  }
  expect([await restoredWith({}), await restoredWith({ disconnect: true })]).toEqual([1, 0])
})
