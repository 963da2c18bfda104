import { MongoClient, ObjectId } from 'mongodb'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { freePort } from '../../cli/system/ports'
import { newEmail } from '../support/accounts'
import { succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { buy } from '../support/orders'
import { asNew } from '../support/people'
import { mailServer } from '../support/smtp'

// A server with SMTP, on a database of its own, so that the shared shop doesn't run its jobs.

const mongo = new MongoClient(process.env.DATABASE_URI)
const database = mongo.db(unique('mail-'))
const jobs = database.collection('payload-jobs')
const mail = mailServer(await freePort())
let cms, owner, staff

const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 100 })

const caller = (token?) => async (method, path, body?, headers?) => {
  const response = await fetch(`${cms.url}/api${path}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `JWT ${token}` }),
      ...headers,
    },
    body: JSON.stringify(body),
  })
  return { status: response.status, body: await response.json().catch(() => null) }
}
const visitor = caller()

async function copy(collection, filter) {
  const document = await mongo.db().collection(collection).findOne(filter)
  await database.collection(collection).insertOne(document)
}

async function join(role) {
  const { email, token } = await asNew(role)
  await copy('users', { email })
  return caller(token)
}

/** As the first release queued them. */
async function queue(to, job = {}, email = {}) {
  const input = { to, locale: 'es', subject: 'Hola', blocks: [], ...email }
  return (await jobs.insertOne({ taskSlug: 'sendEmail', input, ...job })).insertedId
}

function refusedAddress(code = 550) {
  const address = newEmail()
  mail.refusals.set(address, code)
  return address
}

const failedTo = async (to, person = owner) =>
  (await succeed(person('GET', `/staff/failed-emails?to=${to}`))).items

const failureOf = (to, state = 'stopped') =>
  eventually(async () => {
    const found = await failedTo(to)
    expect(found).toMatchObject([{ state }])
    return found[0]
  })

const attentionOf = async (person) =>
  (await succeed(person('GET', '/staff/dashboard?from=2020-01-01&to=2020-01-01'))).attention.emails

beforeAll(async () => {
  await mail.start()
  await copy('globals', { globalType: 'settings' })
  ;[owner, staff] = [await join('admin'), await join('staff')]
  cms = await spawnCms({
    DATABASE_URI: process.env.DATABASE_URI.replace(/\/[^/?]*\?/, `/${database.databaseName}?`),
    SMTP_URL: mail.url,
    MAIL_FROM: 'hola@tienda.example',
  })
  await eventually(() => succeed(owner('GET', '/users/me')))
})

afterAll(async () => {
  await Promise.all([mail.stop(), cms.kill()])
  await database.dropDatabase()
  await mongo.close()
})

async function messageFrom(email) {
  const written = { name: 'Ana', email, subject: 'Tallas', message: '¿Hay M?' }
  await succeed(visitor('POST', '/shop/messages', written))
  const { _id } = await database.collection('messages').findOne({ email })
  return {
    path: `/admin/messages?open=${_id}`,
    reply: (text) => succeed(staff('POST', `/staff/messages/${_id}/replies`, { text })),
    unsent: async () =>
      (await succeed(staff('GET', `/messages/${_id}`))).replies.map(({ unsent }) => unsent),
  }
}

const allGone = (to) =>
  eventually(async () => expect(await jobs.countDocuments({ 'input.to': to })).toBe(0))

test('a reply that is refused for good is tried once, listed, and goes when staff retry it', async () => {
  const email = refusedAddress()
  const message = await messageFrom(email)
  await message.reply('Sí hay.')

  const failure = await failureOf(email)
  expect(await message.unsent()).toEqual([true])
  expect(failure.about).toBe(message.path)
  expect(failure.reason).toContain('550')
  expect(mail.asked.filter((to) => to === email)).toHaveLength(1)
  expect(await attentionOf(staff)).toBe(1)

  mail.refusals.delete(email)
  const retry = () => succeed(staff('POST', `/staff/failed-emails/${failure.id}/retry`))
  await Promise.all([retry(), retry()])
  await allGone(email)
  expect(mail.to(email)).toHaveLength(1)
  expect(await attentionOf(staff)).toBe(0)
  expect(await message.unsent()).toEqual([false])
})

test('a discarded reply stays unsent, and one that is written again goes once', async () => {
  const email = refusedAddress()
  const message = await messageFrom(email)
  await message.reply('No hay.')
  await succeed(staff('DELETE', `/staff/failed-emails/${(await failureOf(email)).id}`))
  await message.reply('Sí hay.')
  await failureOf(email)

  mail.refusals.delete(email)
  await message.reply('Sí hay.')
  await allGone(email)
  expect(mail.to(email)).toHaveLength(1)
  expect(await message.unsent()).toEqual([true, true, false])
})

test('an order lists its own failed emails, and drops how to pay once it is paid', async () => {
  const email = refusedAddress()
  await copy('categories', { slug: 'uncategorized' })
  await copy('shipping-methods', { key: 'pickup' })
  const variants = [{ price: 100, stock: { count: 1 } }]
  const product = await succeed(
    owner('POST', '/staff/products', { name: { es: 'Vela' }, variants }),
  )
  const order = {
    ...{ lines: [{ variantId: product.variants[0].id, quantity: 1 }], expectedTotal: 100 },
    ...{ delivery: 'pickup', payment: 'in-store', locale: 'es' },
    customer: { name: 'Ana', email, phone: '5512345678' },
  }
  const key = { 'Idempotency-Key': unique() }
  const { number } = await succeed(visitor('POST', '/shop/orders', order, key))
  await queue(email)
  const subjects = async () =>
    (await succeed(staff('GET', `/staff/failed-emails?about=/admin/orders/${number}`))).items
      .filter(({ state }) => state === 'stopped')
      .map(({ subject }) => subject)
  await eventually(async () => expect(await failedTo(email)).toHaveLength(2))
  await eventually(async () => expect(await subjects()).toEqual([`Recibimos tu pedido #${number}`]))

  await succeed(staff('POST', `/staff/orders/${number}/pay`, {}))
  await eventually(async () => expect(await subjects()).toEqual([expect.stringContaining('pago')]))
  await jobs.deleteMany({ 'input.to': email })
})

test('an email that is put off is listed, and goes by itself', async () => {
  const to = refusedAddress(451)
  await queue(to)
  await failureOf(to, 'retrying')

  mail.refusals.delete(to)
  await eventually(async () => expect(await failedTo(to)).toEqual([]))
  expect(mail.to(to)).toHaveLength(1)
})

test('one that the first release was still retrying stops, and all can be retried at once', async () => {
  const addresses = [refusedAddress(), refusedAddress()]
  for (const to of addresses) await queue(to, { totalTried: 40, error: { message: 'Refused' } })
  for (const to of addresses) await failureOf(to)

  for (const to of addresses) mail.refusals.delete(to)
  await succeed(owner('POST', '/staff/failed-emails/retry'))
  await eventually(() => expect(addresses.map((to) => mail.to(to).length)).toEqual([1, 1]))
})

test('only an admin learns of a failed account link, nobody sees it, and it goes stale', async () => {
  const email = refusedAddress()
  const answer = await visitor('POST', '/shop/account/sign-up', { email })
  const failure = await failureOf(email)

  expect(answer).toEqual(await visitor('POST', '/shop/account/sign-up', { email: newEmail() }))
  expect(JSON.stringify(failure)).not.toContain('token')
  expect(await failedTo(email, staff)).toEqual([])
  await succeed(staff('DELETE', `/staff/failed-emails/${failure.id}`))

  await jobs.updateOne({ 'input.to': email }, { $set: { 'input.expiresAt': '2020-01-01T00:00Z' } })
  await succeed(owner('POST', '/staff/failed-emails/retry'))
  await failureOf(email, 'expired')
  expect(mail.asked.filter((to) => to === email)).toHaveLength(1)

  await succeed(owner('DELETE', `/staff/failed-emails/${failure.id}`))
  expect(await failedTo(email)).toEqual([])
})

test('these routes reach no other job, and no email that waits or has just gone', async () => {
  const later = { waitUntil: new Date(Date.now() + 3_600_000) }
  const ids = [
    await queue(newEmail(), later),
    await queue(newEmail(), { ...later, taskSlug: 'runImport', error: { message: 'No' } }),
    await queue(newEmail(), { ...later, totalTried: 2, error: {}, completedAt: new Date() }),
  ]
  for (const id of [...ids, new ObjectId(), 'nothing']) {
    await succeed(owner('POST', `/staff/failed-emails/${id}/retry`))
    await succeed(owner('DELETE', `/staff/failed-emails/${id}`))
  }
  expect(await jobs.countDocuments({ _id: { $in: ids }, ...later })).toBe(3)
})

test('a failed email is named in its person’s download, and erased with them', async () => {
  const email = refusedAddress()
  const { doc } = await succeed(owner('POST', '/customers', { name: 'Ana', email }))
  await queue(email, {}, { blocks: [{ type: 'button', label: 'Abrir', url: '/orders/secreto' }] })
  await failureOf(email)

  const data = await succeed(staff('GET', `/staff/customers/${doc.id}/data`))
  expect(data.failedEmails).toMatchObject([{ to: email, subject: 'Hola' }])
  expect(JSON.stringify(data)).not.toContain('secreto')

  await succeed(staff('DELETE', `/staff/customers/${doc.id}`))
  expect(await jobs.countDocuments({ 'input.to': email })).toBe(0)
})

test('a failed email is kept for thirty days', async () => {
  const [old, recent] = [refusedAddress(), refusedAddress()]
  for (const to of [old, recent]) await queue(to).then(() => failureOf(to))
  const stoppedAt = new Date(Date.now() - 31 * 86_400_000)
  await jobs.updateOne({ 'input.to': old }, { $set: { stoppedAt } })
  await database
    .collection('recurring-work')
    .updateOne({ taskSlug: 'pruneFailedEmails' }, { $set: { waitUntil: null } })

  await eventually(async () => expect(await failedTo(old)).toEqual([]))
  expect(await failedTo(recent)).toHaveLength(1)
})

test('an order’s page stops promising an email that failed', async () => {
  const email = refusedAddress()
  const customer = { name: 'Ana', email, phone: '5512345678' }
  const { token } = await buy((await createProduct()).variantId, 1, { customer })
  await copy('orders', { token })
  const isEmailed = async () => (await succeed(visitor('GET', `/shop/orders/${token}`))).emailed

  // Any other failure would tell the order's holder that the address has an account.
  await queue(email)
  await failureOf(email)
  expect(await isEmailed()).toBe(true)

  await queue(email, {}, { blocks: [{ type: 'button', label: 'Ver', url: `/es/orders/${token}` }] })
  await eventually(async () => expect(await isEmailed()).toBe(false))
})

test('an email that can be stopped has the headers for one click, and no other has', async () => {
  const [subscriber, writer] = [newEmail(), newEmail()]
  await succeed(visitor('POST', '/shop/newsletter', { email: subscriber }))
  await queue(writer)
  const headersTo = (to) =>
    eventually(() => mail.to(to)[0].headerLines.map(({ line }) => line.replace(/\s+/g, ' ')))

  expect(await headersTo(subscriber)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(
        /^List-Unsubscribe: <http.+\/api\/shop\/emails\/stop-newsletter\/[\w-]{32}>$/,
      ),
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    ]),
  )
  expect((await headersTo(writer)).join()).not.toContain('List-Unsubscribe')
})

test('a reminder that waited in the queue is dropped once its purchase is no longer unfinished', async () => {
  const to = newEmail()
  const _id = await queue(to, {}, { topic: 'reminders' })
  await eventually(async () => expect(await jobs.findOne({ _id })).toBeNull())
  expect(mail.asked).not.toContain(to)
})
