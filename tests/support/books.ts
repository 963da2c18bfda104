import { todayIn } from '@vitrina/shared/platform/shop-days'
import { parse } from 'csv-parse/sync'
import type { Db } from 'mongodb'
import { succeed } from './api'
import { asOwner } from './people'

export const today = () => todayIn('America/Mexico_City')

/** Does `work`, and dates then the orders that it placed and all that it booked. */
export async function on(db: Db, moment: string, work) {
  const start = new Date()
  const result = await work()
  const then = new Date(moment)
  await db.collection('book-entries').updateMany({ at: { $gte: start } }, { $set: { at: then } })
  await db
    .collection('orders')
    .updateMany({ createdAt: { $gte: start } }, { $set: { createdAt: then } })
  return result
}

/** Brings back to the present what `on` dated before then. */
export async function undate(db: Db, before: string) {
  const [$lt, now] = [new Date(before), new Date()]
  await db.collection('book-entries').updateMany({ at: { $lt } }, { $set: { at: now } })
  await db.collection('orders').updateMany({ createdAt: { $lt } }, { $set: { createdAt: now } })
}

export async function figuresOf(path: string, from: string, to = from, more = '') {
  return succeed((await asOwner()).get(`/staff/${path}?from=${from}&to=${to}&locale=en${more}`))
}

export const rowsOf = (csv: string) => parse(csv, { bom: true, columns: true })

/** Closes a till that another test left open. */
export async function closeAnyTill() {
  const owner = await asOwner()
  const { open } = await succeed(owner.get('/staff/tills'))
  const counted = { cash: 0, terminal: 0, transfer: 0 }
  if (open) await succeed(owner.post(`/staff/tills/${open.id}/close`, { counted }))
}
