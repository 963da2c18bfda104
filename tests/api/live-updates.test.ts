import { MongoClient, ObjectId } from 'mongodb'
import { afterAll, describe, expect, test } from 'vitest'
import { client, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { openStream } from '../support/event-streams'
import { waitForEmail } from '../support/mail'
import { act, buy, orderBody, submitOrder } from '../support/orders'
import { asNew, asOwner, signIn } from '../support/people'

const owner = await asOwner()
const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db()
const { variantId } = await createProduct({ stock: 100 })

// Streams are held by the shop's own CMS, and what they hear of is done at this one.
const other = await spawnCms({})
afterAll(() => Promise.all([other.kill(), mongo.close()]))
const elsewhere = (person?) => client(person?.token, other.url)
for (let health; health?.status !== 200; await new Promise((go) => setTimeout(go, 200)))
  health = await elsewhere()
    .get('/health')
    .catch(() => null)

async function listen(person) {
  const stream = await openStream('/staff/events', person)
  return { ...stream, ...(await stream.until('ready')).ready }
}

const write = () =>
  succeed(
    elsewhere().post('/shop/messages', {
      ...{ name: 'Ana', email: `${unique()}@example.com` },
      ...{ subject: 'Tallas', message: '¿Hay en G?' },
    }),
  )

test('an order, its payment and a message at one server are told at another, as bare topics', async () => {
  const stream = await listen(await asNew('staff'))
  expect(stream.headers.get('content-type')).toBe('text/event-stream')
  expect(stream.headers.get('x-accel-buffering')).toBe('no')

  const body = await orderBody([{ variantId, quantity: 1 }])
  const { number } = await succeed(submitOrder(body, undefined, elsewhere()))
  expect(await stream.until('orders', 'stock')).toMatchObject({ orders: { topic: 'orders' } })
  await succeed(elsewhere(owner).post(`/staff/orders/${number}/pay`))
  expect((await stream.until('orders')).orders).toEqual({ topic: 'orders' })
  await write()
  await stream.until('messages')
})

test('each role hears only of what it may read, and a new role takes effect at once', async () => {
  const person = await asNew('editor')
  const [stream, owners] = [await listen(person), await listen(owner)]
  expect(stream.topics).toEqual([])
  await buy(variantId)
  await owners.until('orders', 'mailbox')

  await succeed(elsewhere(owner).patch(`/staff/team/${person.id}`, { role: 'staff' }))
  const { name, fields } = await stream.next()
  expect(name).toBe('ready')
  expect(fields.topics).toEqual(owners.topics.filter((topic) => topic !== 'mailbox'))

  const body = await orderBody([{ variantId, quantity: 1 }])
  await succeed(submitOrder(body))
  await waitForEmail(body.customer.email)
  await write()
  const heard = await stream.until('orders', 'messages')
  expect(heard).not.toHaveProperty('mailbox')
})

test('two thousand writes are told as a few events', async () => {
  const stream = await listen(owner)
  const batch = unique()
  const pages = Array.from({ length: 2000 }, (_, index) => ({ path: `/${batch}/${index}`, batch }))
  await db.collection('missing-pages').insertMany(pages)
  await db.collection('missing-pages').deleteMany({ batch })
  await write()
  const names = []
  // Changes that are gathered together are told in the order of their topics, not of their writes.
  while (!names.includes('messages') || !names.includes('missing-pages'))
    names.push((await stream.next()).name)
  expect(names.length).toBeLessThan(200)
})

test('an email that fails is told', async () => {
  const jobs = db.collection('payload-jobs')
  const { insertedId: _id } = await jobs.insertOne({ waitUntil: new Date('9999-01-01') })
  const stream = await listen(owner)
  await jobs.updateOne({ _id }, { $set: { totalTried: 1 } })
  await stream.until('failed-emails').finally(() => jobs.deleteOne({ _id }))
})

describe('a stream ends, and is then refused, when', () => {
  const ENDINGS = {
    'its person is removed from the team': ({ id }) =>
      succeed(elsewhere(owner).delete(`/staff/team/${id}`)),
    'its person is deleted': ({ id }) => succeed(elsewhere(owner).delete(`/users/${id}`)),
    'they sign out': (person) => succeed(elsewhere(person).post('/users/logout')),
    'they sign out everywhere': async (person) =>
      succeed(elsewhere(await signIn(person)).post('/users/logout?allSessions=true')),
    'they change their password in another browser': async (person) => {
      const change = { currentPassword: person.password, password: unique('password-') }
      await succeed(elsewhere(await signIn(person)).post('/shop/account/password', change))
    },
    'the sign-in runs out': ({ id }) =>
      db
        .collection('users')
        .updateOne(
          { _id: new ObjectId(id) },
          { $set: { 'sessions.0.expiresAt': new Date(Date.now() + 1000) } },
        ),
  }

  test.each(Object.entries(ENDINGS))('%s', async (name, end) => {
    const person = await asNew('staff')
    const stream = await listen(person)
    await end(person)
    await stream.until('ended')
    expect(await stream.next()).toBeNull()

    const again = await openStream('/staff/events', person)
    // Payload goes by the token's own date, which this test can't bring forward.
    if (name === 'the sign-in runs out') expect((await again.next()).name).toBe('ended')
    else expect(again.status).toBe(401)
  })
})

test('signing out of one browser leaves the stream of another', async () => {
  const person = await asNew('staff')
  const second = await signIn(person)
  const [kept, closed] = [await listen(person), await listen(second)]
  await succeed(second.post('/users/logout'))
  await closed.until('ended')
  await write()
  expect(await kept.until('messages')).not.toHaveProperty('ended')
})

describe('a buyer’s stream', () => {
  const follow = ({ token }) => openStream(`/shop/orders/${token}/events`)

  test('tells of her order, and of no other', async () => {
    const [hers, another] = [await buy(variantId), await buy(variantId)]
    const staffs = await listen(owner)
    await write()
    await staffs.until('messages')
    const [stream, anothers] = [await follow(hers), await follow(another)]

    await succeed(elsewhere(owner).post(`/staff/orders/${hers.number}/pay`))
    expect(Object.keys(await stream.until('order'))).toEqual(['ready', 'order'])
    const unheard = anothers.until('order').then(() => 'told')
    await write()
    await staffs.until('messages')
    expect(await Promise.race([unheard, visitor.get('/health').then(() => 'not')])).toBe('not')
    await succeed(act(another, 'cancel'))
    await unheard
  })

  test('needs a real token', async () => {
    expect((await follow({ token: unique() })).status).toBe(404)
  })

  test('is refused past eight for one order, until one leaves', async () => {
    const order = await buy(variantId)
    const open = await Promise.all(Array.from({ length: 8 }, () => follow(order)))
    expect(open.map(({ status }) => status)).toEqual(Array(8).fill(200))
    expect((await follow(order)).status).toBe(429)
    open[0].leave()
    await expect.poll(async () => (await follow(order)).status, { timeout: 20_000 }).toBe(200)
  })
})

// Last, since it stops the other server.
test('a CMS that is told to stop ends its streams, and does not wait for them', async () => {
  const stream = await openStream('/staff/events', owner, other.url)
  await stream.until('ready')
  await other.stop()
  while (await stream.next());
  expect(other.log()).not.toContain('Stopping with requests still open')
})
