import { randomUUID } from 'node:crypto'
import { MongoClient } from 'mongodb'
import { afterAll, vi } from 'vitest'
import { newEmail } from './accounts'
import { succeed, visitor } from './api'
import { emailsTo } from './mail'
import { asOwner } from './people'

export const mongo = new MongoClient(process.env.DATABASE_URI)
afterAll(() => mongo.close())

export const staffList = async (name, q) =>
  (await succeed((await asOwner()).get(`/staff/${name}?q=${encodeURIComponent(q)}`))).items
/** What the page behind an email's link does. */
export const follow = (link) => visitor.post(new URL(link).pathname.replace(/^\/e[sn]/, '/shop'))

/** Once nothing is left in the queue. */
export async function subjectsTo(email, topic = /./) {
  const jobs = mongo.db().collection('payload-jobs')
  await vi.waitUntil(async () => !(await jobs.findOne({ 'input.to': email })), { timeout: 30_000 })
  return (await emailsTo(email)).map(({ subject }) => subject).filter((each) => topic.test(each))
}

export const askFor = (variantId, email, locale = 'es') =>
  visitor.post(`/shop/stock-alerts?locale=${locale}`, { variantId, email })
export const subscribe = (email, more = {}) =>
  visitor.post('/shop/newsletter?locale=en', { email, ...more })

export async function leaveCheckout(lines, more = {}) {
  const [key, email] = [randomUUID(), more.email ?? newEmail()]
  const phone = `55${String(Math.random()).slice(2, 10).padEnd(8, '0')}`
  const typed = { name: 'Ana Luz', email, phone, lines, ...more }
  await succeed(visitor.send('PUT', `/shop/left-checkouts/${key}?locale=en`, typed))
  return { ...typed, key }
}
