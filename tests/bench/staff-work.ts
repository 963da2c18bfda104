import assert from 'node:assert/strict'
import { REPORT_NAMES } from '@vitrina/shared/operations/report-views'
import { addDays } from '@vitrina/shared/platform/shop-days'
import { shopUrl, succeed } from '../support/api'
import { figuresOf, today } from '../support/books'
import { asOwner } from '../support/people'
import { db } from './fill-shop'
import { json, type Work } from './load'
import { peakMemory } from './memory'
import type { Row } from './table'

const PAGES = 5
const TRIES = 5

/** The first pages of a list, as it opens. */
export async function staffList(list: 'products' | 'orders' | 'customers'): Promise<Work> {
  const headers = { authorization: `JWT ${(await asOwner()).token}` }
  const expected = await db.collection(list).countDocuments()
  return async (ask, turn) => {
    const path = `/api/staff/${list}?limit=20&page=${1 + (turn % PAGES)}`
    const { total, items } = json(await ask(path, { headers }))
    assert.deepEqual([total, items.length], [expected, 20])
  }
}

/** The median of a few tries, one at a time. */
async function medianMs(work: (turn: number) => Promise<unknown>): Promise<number> {
  const times = []
  while (times.length < TRIES) {
    const start = performance.now()
    await work(times.length)
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)[Math.floor(TRIES / 2)]
}

const lastDays = (path: string, days: number) =>
  figuresOf(path, addDays(today(), 1 - days), today())

export function dashboardMs(days: number): Promise<number> {
  return medianMs(() => lastDays('dashboard', days))
}

const REPORT_MS = 1000
/** With every order. */
const WHOLE_HISTORY_DAYS = 367

/** Each report of all the history, whose sales must be the dashboard's. */
export async function reportRows(): Promise<Row[]> {
  const { sales } = (await lastDays('dashboard', WHOLE_HISTORY_DAYS)).figures
  const rows: Row[] = []
  for (const name of ['money', ...REPORT_NAMES]) {
    const ms = await medianMs(async () => {
      const report = await lastDays(`reports/${name}`, WHOLE_HISTORY_DAYS)
      if (name !== 'returns' && name !== 'stock') assert.equal((report.sum ?? report).sales, sales)
    })
    rows.push([
      `Report of a year: ${name}`,
      `${ms.toFixed(0)} ms`,
      `${REPORT_MS} ms`,
      ms < REPORT_MS,
    ])
  }
  return rows
}

/** Each try looks for another customer, by their whole name. */
async function searchRow(list: 'orders' | 'customers'): Promise<Row> {
  const owner = await asOwner()
  const sought = await db
    .collection('customers')
    .find({ name: /^Clienta \d+$/ }, { sort: { _id: -1 }, limit: TRIES })
    .toArray()
  const ms = await medianMs(async (turn) => {
    const { name, email } = sought[turn]
    const { items } = await succeed(owner.get(`/staff/${list}?q=${encodeURIComponent(name)}`))
    assert.ok(items.some((item) => (item.customer ?? item).email === email))
  })
  return [`Search of ${list} by name`, `${ms.toFixed(0)} ms`, '']
}

async function exportRow(label: string, path: string, check: (file: Buffer) => void): Promise<Row> {
  const headers = { authorization: `JWT ${(await asOwner()).token}` }
  const { result: times, growth } = await peakMemory(async () => {
    const start = performance.now()
    const response = await fetch(`${shopUrl}/api/staff/${path}`, { headers })
    const firstByteMs = performance.now() - start
    const file = Buffer.from(await response.arrayBuffer())
    const seconds = (performance.now() - start) / 1000
    assert.equal(response.status, 200)
    check(file)
    return `first byte in ${firstByteMs.toFixed(0)} ms, all in ${seconds.toFixed(1)} s`
  })
  const megabytes = growth.cms + growth.storefront
  return [`Export of ${label}`, `${times}, ${megabytes.toFixed(0)} MB more`, '']
}

/** Nothing else may be buying meanwhile. */
export async function searchesAndExports(): Promise<Row[]> {
  const orders = await db.collection('orders').countDocuments()
  const payments = await db.collection('book-entries').countDocuments()
  const products = await db
    .collection('products')
    .find({}, { projection: { 'variants.id': 1 } })
    .toArray()
  const variants = products.flatMap((product) => product.variants).length
  const hasRows = (count: number) => (file: Buffer) =>
    assert.equal(String(file).trimEnd().split('\r\n').length, count + 1)
  // A ZIP ends with its index, which is written last.
  const isWholeZip = (file: Buffer) =>
    assert.equal(file.toString('hex', file.length - 22, file.length - 18), '504b0506')
  return [
    await searchRow('orders'),
    await searchRow('customers'),
    await exportRow('orders', 'order-export', hasRows(orders)),
    await exportRow(
      'payments',
      `money-export?from=${addDays(today(), -WHOLE_HISTORY_DAYS)}&to=${today()}`,
      hasRows(payments),
    ),
    await exportRow('products, CSV', 'product-export?format=csv', hasRows(variants)),
    await exportRow('products, XLSX', 'product-export?format=xlsx', isWholeZip),
  ]
}
