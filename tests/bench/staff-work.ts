import assert from 'node:assert/strict'
import { addDays } from '@vitrina/shared/platform/shop-days'
import { succeed } from '../support/api'
import { asOwner } from '../support/people'
import { db } from './fill-shop'
import { json, type Work } from './load'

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

/** The median of a few loads of the dashboard, one at a time. */
export async function dashboardMs(days: number): Promise<number> {
  const owner = await asOwner()
  const to = new Date().toISOString().slice(0, 10)
  const period = `from=${addDays(to, 1 - days)}&to=${to}`
  const times = []
  while (times.length < TRIES) {
    const start = performance.now()
    await succeed(owner.get(`/staff/dashboard?${period}`))
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)[Math.floor(TRIES / 2)]
}
