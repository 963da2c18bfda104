import { readdirSync, readFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { csvLine } from '@vitrina/shared/platform/csv'
import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { systemEnvironment } from '../../cli/settings/system-environment'
import { freePort } from '../../cli/system/ports'
import { asker, SECRET } from '../releases/ask'
import { corrected } from '../releases/corrections'
import { unique } from '../support/api'
import { prepare, vitrina } from '../support/backups'
import { spawnCms } from '../support/cms-server'
import { spawnStorefront } from '../support/storefront-server'

// An answer may gain fields. It may not lose one, or give it another value.

const RELEASES = path.join(import.meta.dirname, '../releases')
const versions = readdirSync(RELEASES).filter((name) => name.startsWith('version-'))

function readRecord(version) {
  const lines = readFileSync(path.join(RELEASES, version, 'answers.jsonl'), 'utf8')
  const [{ recordedAt }, ...exchanges] = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  return { recordedAt, exchanges }
}

function fieldsOf(item) {
  const fields = {}
  for (const [, name, text] of item.matchAll(/<g:(\w+)>(.*?)<\/g:\1>/gs))
    fields[name] = [...(fields[name] ?? []), text]
  return fields
}

/** A feed's items may gain fields too, so they are compared field by field. */
function comparable({ status, body }) {
  if (typeof body !== 'string' || !body.includes('<rss ')) return { status, body }
  const [channel, ...items] = body.split('<item>')
  return { status, body: { channel, items: items.map(fieldsOf) } }
}

describe.each(versions)('the shop that %s stored', (version) => {
  const { recordedAt, exchanges } = readRecord(version)
  const mongo = new MongoClient(process.env.DATABASE_URI)
  const name = unique('release-')
  let dataDir, cms, storefront, ask

  beforeAll(async () => {
    dataDir = await mkdtemp(path.join(tmpdir(), 'vitrina-release-'))
    const port = await freePort()
    const shop = {
      DATABASE_URI: Object.assign(new URL(process.env.DATABASE_URI), { pathname: name }).href,
      DATA_DIR: dataDir,
      PAYLOAD_SECRET: SECRET,
      // No recorded shop had these.
      ...{ MERCADO_PAGO_ACCESS_TOKEN: '', MERCADO_PAGO_WEBHOOK_SECRET: '' },
    }
    const env = { ...process.env, ...shop, PUBLIC_URL: `http://127.0.0.1:${port}`, DEMO: '0' }
    const backup = path.join(RELEASES, version, 'backup.tar.gz')
    const restored = await vitrina(['restore', backup], { ...systemEnvironment(), ...shop })
    expect(restored).toMatchObject({ status: 0 })
    expect(await prepare(env)).toMatchObject({ status: 0 })

    const clock = pathToFileURL(path.join(RELEASES, 'set-clock.js'))
    cms = await spawnCms({ ...env, NODE_OPTIONS: `--import=${clock}`, CLOCK_STARTS_AT: recordedAt })
    storefront = await spawnStorefront(cms.url, port)
    const health = () => fetch(`${storefront.url}/api/health`).then(({ status }) => status, String)
    await vi.waitFor(async () => expect(await health()).toBe(200), { timeout: 90_000 })
    ask = await asker(storefront.url)
  }, 240_000)

  afterAll(async () => {
    storefront?.kill()
    await cms?.kill()
    await mongo.db(name).dropDatabase()
    await Promise.all([mongo.close(), rm(dataDir, { recursive: true })])
  })

  test('its listings hold no stock, which a sale would leave out of date', async () => {
    const listings = await mongo.db(name).collection('listings').find().toArray()
    expect(listings).not.toEqual([])
    expect(JSON.stringify(listings)).not.toMatch(/"(stock|inStock)":/)
  })

  test('its orders have a channel: the counter’s are those that staff took money for', async () => {
    const { items } = (await ask({ as: 'staff', path: '/api/staff/orders?limit=100' })).body
    const kinds = items.map(({ channel, tender }) => `${channel} ${Boolean(tender)}`)
    expect(new Set(kinds)).toEqual(new Set(['shop false', 'counter true']))
  })

  test('its books have the money of its orders, each tender apart', async () => {
    const orders = await mongo.db(name).collection('orders').find().toArray()
    const total = (field) => orders.reduce((sum, order) => sum + order[field], 0)
    const path = '/api/staff/reports/money?from=2026-01-01&to=2027-12-31'
    const { body } = await ask({ as: 'staff', path })

    expect(body).toMatchObject({
      received: total('amountPaid'),
      refunded: total('amountRefunded'),
      held: total('refundDue'),
    })
    expect(body.byTender.cash + body.byTender.terminal).toBeGreaterThan(0)
  })

  test('its three deliveries are shipping methods, on the same terms', async () => {
    const { docs } = (await ask({ as: 'admin', path: '/api/shipping-methods?locale=en' })).body
    const flat = (price) => [{ price }]
    expect(docs).toMatchObject([
      { key: 'pickup', enabled: true, name: 'Store pickup', rates: flat(0) },
      { key: 'standard', estimate: '3-5 business days', rates: flat(99_00), freeAbove: 1500_00 },
      { key: 'express', standing: 'confirmed', rates: flat(189_00), freeAbove: null },
    ])
    expect(JSON.stringify(docs)).not.toMatch(/[uU]pToGrams":\d/)
  })

  test('its exports import, and find every product as it is', async () => {
    const exports = exchanges.filter(({ question }) => question.path.includes('/product-export'))
    expect(exports).toHaveLength(2)
    for (const { answer } of exports) {
      const text = [Object.keys(answer.body[0]), ...answer.body.map(Object.values)]
        .map(csvLine)
        .join('')
      const path = '/api/staff/imports/preview?updateStock=1'
      const { totals } = (await ask({ as: 'staff', path, text })).body
      expect(totals).toMatchObject({
        variants: answer.body.length,
        create: 0,
        update: 0,
        errors: 0,
      })
    }
  })

  test('every message that could be reworded still can', async () => {
    const ids = readFileSync(path.join(RELEASES, version, 'wording-ids.txt'), 'utf8')
    const { body } = await ask({ as: 'admin', path: '/api/staff/wording' })
    const known = new Set(body.map(({ id }) => id))
    expect(ids.match(/\S+/g).filter((id) => !known.has(id))).toEqual([])
  })

  test('answers as that release did', async () => {
    for (const { question, answer } of exchanges) {
      expect
        .soft(comparable(await ask(question)), JSON.stringify(question))
        .toMatchObject(comparable(corrected(question, answer)))
    }
  }, 180_000)

  test('its codes stay codes, beside any number of discounts without one', async () => {
    const send = (json?) => ask({ as: 'admin', path: '/api/staff/discounts', json })
    const { items } = (await send()).body
    expect(items).not.toEqual([])
    expect(items.filter(({ code, scope, excludesSale }) => !code || scope || excludesSale)).toEqual(
      [],
    )
    const sale = { kind: 'sale', percent: 20, active: false }
    const answers = [
      await send(sale),
      await send(sale),
      await send({ percent: 5, code: items[0].code }),
    ]
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 400])
  })

  // Last, since it changes what the others read.
  test('each of its standing orders can be changed, and what results settled', async () => {
    const send = (path, json?) => ask({ as: 'admin', path: `/api/staff/${path}`, json })
    const { items } = (await send('orders?limit=100')).body
    const standing = items.filter(({ status }) => status !== 'cancelled')
    expect(new Set(standing.map(({ status }) => status)).size).toBe(3)

    for (const { number } of standing) {
      const before = (await send(`orders/${number}`)).body
      const [{ variantId, quantity, total }] = before.lines
      const remove = [{ variantId, quantity, restock: true }]
      const { body: after } = await send(`orders/${number}/changes`, { remove })

      expect(after, `#${number}`).toMatchObject({
        total: before.total - total,
        balance: before.balance - total,
        changes: [{ removed: [{ variantId, total }] }],
      })
      expect(after.history.slice(0, before.history.length)).toEqual(before.history)
      expect(after.due).toBe(before.amountPaid > 0 ? 0 : after.total)
      if (after.refundDue > 0)
        expect((await send(`orders/${number}/credit`, {})).body.refundDue).toBe(0)
    }
  }, 60_000)
})
