import { existsSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { folderStore } from '../../cms/src/platform/storage/picture-store'
import { findProgram } from '../../cli/system/find-program'
import { scratch } from '../../cli/testing/scratch'
import { succeed } from '../support/api'
import { FIRST_FORMAT, prepare, vitrina } from '../support/backups'
import { photo, uploadForm } from '../support/catalog'
import { bareShop, serve } from './support/bare-shop'
import { startBucket } from './support/bucket'
import { freeze } from './support/freeze'
import { startShop } from './support/shop'

const filesOf = (media) =>
  [media, ...Object.values(media.sizes)].flatMap(({ filename }) => filename ?? [])

test('a shop moves its pictures to a bucket, works there, and moves them back', async ({
  skip,
}) => {
  const weed = findProgram(['weed'])
  if (!weed) return skip('SeaweedFS’s `weed` is not on PATH')
  const [bucket, { db, env: onDisk }] = await Promise.all([startBucket(weed), bareShop()])
  const env = { ...onDisk, ...bucket.variables }

  const refused = await vitrina(['restore', FIRST_FORMAT], {
    ...env,
    S3_SECRET_ACCESS_KEY: 'wrong',
  })
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('S3_ variables') })
  expect(await vitrina(['restore', FIRST_FORMAT], env)).toMatchObject({ status: 0 })
  expect(await prepare(env)).toMatchObject({ status: 0 })
  const cms = await serve(env)
  const get = (name) => fetch(`${cms.url}/api/media/file/${name}`)
  const bytesOf = async (name) => Buffer.from(await (await get(name)).arrayBuffer())
  async function send(method, route) {
    const body = uploadForm(await photo().toBuffer())
    return (await (await cms.owner(route, { method, body })).json()).doc
  }

  const moved = await db.collection('media').findOne()
  expect(Object.fromEntries((await get(moved.filename)).headers)).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
  })
  expect((await get('absent.webp')).status).toBe(404)
  for (const name of ['outside.txt', '..%2Foutside.txt']) expect((await get(name)).ok).toBe(false)

  const first = await send('POST', '/media')
  expect(first.url).toBe(`/api/media/file/${first.filename}`)
  expect(String(await bytesOf(first.filename))).toContain('WEBP')
  const stored = { filename: first.filename }
  await db.collection('media').updateOne(stored, { $set: { alt: { es: 'Blusa' } } })
  const second = await send('PATCH', `/media/${first.id}?locale=en`)
  const replaced = await db.collection('media').findOne({ filename: second.filename })
  expect(replaced.alt).toEqual({ es: 'Blusa' })
  expect(Object.keys(replaced).filter((key) => /prefix|objectKey/.test(key))).toEqual([])
  await cms.owner(`/media/${moved._id}`, { method: 'DELETE' })
  for (const name of [first, moved].flatMap(filesOf)) expect(await bucket.has(name)).toBe(false)
  for (const name of filesOf(second)) expect(await bucket.has(name)).toBe(true)
  const mediaDir = path.join(env.DATA_DIR, 'media')
  expect(existsSync(mediaDir)).toBe(false)

  const served = await Promise.all(filesOf(second).map(bytesOf))
  const file = (await vitrina(['backup', scratch()], env)).stdout.trim()
  await cms.kill()
  expect(await vitrina(['restore', file, '--force'], onDisk)).toMatchObject({ status: 0 })
  expect(await Promise.all(filesOf(second).map(folderStore(mediaDir).read))).toEqual(served)
})

test('a bucket’s pictures load while the database is frozen, and seen ones while the CMS is', async ({
  skip,
}) => {
  const weed = findProgram(['weed'])
  if (!weed) return skip('SeaweedFS’s `weed` is not on PATH')
  const shop = await startShop((await startBucket(weed)).variables)
  const { doc } = await succeed(shop.owner('POST', '/media', uploadForm(await photo().toBuffer())))

  for (const name of ['mongod', 'cms']) {
    const thaw = freeze(shop.pidOf(name))
    const picture = await fetch(shop.url + doc.url, { signal: AbortSignal.timeout(5000) })
    expect(await picture.text()).toContain('WEBP')
    thaw()
  }
})
