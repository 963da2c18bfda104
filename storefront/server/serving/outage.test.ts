import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startBuiltShop } from '../testing/built-shop'

vi.setConfig({ testTimeout: 60_000 })

const STAFF = { authorization: 'JWT staff' }
const PICTURE = '/api/media/file/a.webp'

// Together, since each spends seconds waiting.
test.concurrent(
  'while the CMS is frozen, what was seen still shows and the rest fails',
  async () => {
    const { ask, cms } = await startBuiltShop()
    const seen = ['/es/products/1', '/api/shop/home', PICTURE]
    await Promise.all(seen.map((path) => ask(path)))
    await cms.tell('all')
    await vi.waitUntil(async () => !(await ask('/api/shop/site')).isHit)
    await cms.tell('/api/shop/site')
    await sleep(100)
    cms.life.shut()
    cms.version = 2

    for (const moment of ['as it freezes', 'once that is known']) {
      const [shown, failed] = await Promise.all([
        Promise.all([...seen, '/es/about', '/admin'].map((path) => ask(path))),
        Promise.all([
          ask('/api/health'),
          ask('/api/shop/quote', { method: 'POST' }),
          ask('/api/staff/orders', { headers: STAFF }),
          ask('/api/shop/products/2'),
          ask('/es/products/2'),
          ask('/cms'),
          ask('/api/media/file/unseen.webp'),
        ]),
      ])
      for (const answer of shown)
        expect(answer, moment).toMatchObject({ status: 200, body: { version: 1 } })
      for (const { status, headers } of failed)
        expect([status, headers.get('retry-after')], moment).toEqual([503, '5'])
    }

    cms.life.open()
    await vi.waitUntil(async () => (await ask('/api/health')).status === 200, 30_000)
    expect((await ask('/es/products/1')).body.version).toBe(2)
    expect((await ask('/es/about')).isHit).toBe(false)
  },
)

test.concurrent('a long upload, and work on all the texts, outlast a silence', async () => {
  const { ask, cms } = await startBuiltShop()
  cms.work.shut()
  const upload = ask('/api/staff/imports', { method: 'POST', body: Buffer.alloc(2 ** 21) })
  const texts = ask('/api/translations/export', { headers: STAFF })
  await vi.waitUntil(() => cms.asked.length === 2, 30_000)
  cms.life.shut()
  expect((await ask('/api/health')).status).toBe(503)
  cms.life.open()
  cms.work.open()
  expect([(await upload).status, (await texts).status]).toEqual([200, 200])
})

test.concurrent('a CMS that has stopped is stood in for too', async () => {
  const { ask, cms } = await startBuiltShop()
  await ask('/es/products/1')
  cms.server.close().closeAllConnections()
  await vi.waitFor(async () => {
    const { status, headers } = await ask('/es/products/1')
    expect([status, headers.get('cache-status')]).toEqual([200, expect.stringContaining('stale')])
  }, 30_000)
})

test.concurrent.each([
  ['its feed speaks', () => {}],
  ['only its health answers', (cms) => (cms.tell = async () => {})],
])('a slow CMS is waited for while %s, and nothing stale is served', async (_, prepare) => {
  const { ask, cms } = await startBuiltShop()
  await ask('/es/products/1')
  await cms.tell('all')
  await vi.waitUntil(async () => !(await ask('/api/shop/site')).isHit)
  prepare(cms)
  cms.work.shut()
  cms.version = 2
  const answers = Promise.all([
    ask('/es/products/1'),
    ask('/api/shop/orders', { method: 'POST' }),
    ask('/api/staff/order-export', { headers: STAFF }),
    ask(PICTURE),
  ])
  await sleep(5500)
  cms.work.open()
  for (const answer of await answers)
    expect(answer).toMatchObject({ status: 200, body: { version: 2 } })
})

test('pictures come from their folder, and others from the CMS without the person', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'vitrina-media-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'niña 1.webp'), 'picture')
  const { ask, cms } = await startBuiltShop({ MEDIA_DIR: folder })

  const { body, headers } = await ask('/api/media/file/ni%C3%B1a%201.webp')
  expect([body, cms.asked]).toEqual(['picture', []])
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
  })
  const other = await ask(PICTURE, { headers: { cookie: 'payload-token=staff' } })
  expect(other.body).toEqual({ url: PICTURE, version: 1 })
})
