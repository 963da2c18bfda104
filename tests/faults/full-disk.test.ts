import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { translate } from '@vitrina/shared/i18n/translate'
import sharp from 'sharp'
import { expect, it, onTestFinished } from 'vitest'
import { scratch } from '../../cli/testing/scratch'
import { succeed } from '../support/api'
import { uploadForm } from '../support/catalog'
import { audit, printFigures } from './support/audit'
import { createProduct, startBuyers } from './support/buyers'
import { startShop } from './support/shop'

const noise = { type: 'gaussian', mean: 128, sigma: 60 }
const photo = await sharp({ create: { width: 400, height: 500, channels: 3, noise } })
  .jpeg()
  .toBuffer()

async function startShopOnSmallDisk(limits, skip) {
  const DATA_DIR = scratch()
  const disk = path.join(DATA_DIR, 'media')
  mkdirSync(disk)
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', limits, 'tmpfs', disk])
  if (mount.status !== 0) {
    console.log(`Full disk: skipped, as no tmpfs could be mounted. ${mount.error ?? mount.stderr}`)
    skip()
  }
  onTestFinished(() => void execFileSync('umount', [disk]))
  return { ...(await startShop({ DATA_DIR })), disk }
}

function upload(shop, locale = 'es', id?) {
  const [method, route] = id ? ['PATCH', `/media/${id}`] : ['POST', '/media']
  return shop.owner(method, route, uploadForm(photo), { 'Accept-Language': locale })
}

function refusal(locale) {
  const message = translate(locale, 'refusal.disk_full')
  return { status: 507, body: { errors: [{ message }], error: { code: 'disk_full', message } } }
}

/** The disk holds every file of every record at its full size, and nothing else. */
async function expectWholePictures(shop, count) {
  const records = await shop.database.collection('media').find().toArray()
  const recorded = records
    .flatMap((record) => [record, ...Object.values(record.sizes)])
    .filter(({ filename }) => filename)
    .map(({ filename, filesize }) => [filename, filesize])
  const found = readdirSync(shop.disk).map((name) => [
    name,
    statSync(path.join(shop.disk, name)).size,
  ])
  expect(records).toHaveLength(count)
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(recorded))
}

it('refuses pictures on a full disk, keeps those it has, and goes on selling', async ({ skip }) => {
  const shop = await startShopOnSmallDisk('size=3m', skip)
  const product = await createProduct(shop)
  const buyers = await startBuyers(shop, product)

  const kept = []
  let answer
  while ((answer = await upload(shop)).status === 201) kept.push(answer.body.doc)
  const seconds = await buyers.flow()
  await expectWholePictures(shop, kept.length)
  expect(answer).toEqual(refusal('es'))
  expect(await upload(shop, 'en')).toEqual(refusal('en'))

  const filler = path.join(shop.disk, 'filler')
  expect(() => writeFileSync(filler, Buffer.alloc(3 * 2 ** 20))).toThrow('ENOSPC')
  expect(await upload(shop, 'es', kept[0].id)).toEqual(refusal('es'))
  await buyers.flow()
  rmSync(filler)
  await expectWholePictures(shop, kept.length)

  for (const { id } of kept.splice(1)) await succeed(shop.owner('DELETE', `/media/${id}`))
  await succeed(upload(shop))
  await succeed(upload(shop, 'es', kept[0].id))
  await expectWholePictures(shop, 2)

  printFigures('Full media disk', await audit([shop], product, await buyers.finish()), seconds)
})

it('leaves nothing of a picture when the disk gives out between its files', async ({ skip }) => {
  // It has bytes to spare, and room for the folder, one picture's three files and one more.
  const shop = await startShopOnSmallDisk('size=8m,nr_inodes=5', skip)
  await succeed(upload(shop))
  const answer = await upload(shop)
  await expectWholePictures(shop, 1)
  expect(answer).toEqual(refusal('es'))
})
