import { randomUUID } from 'node:crypto'
import { parse } from 'csv-parse/sync'
import { MongoClient } from 'mongodb'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { newEmail } from '../support/accounts'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createProduct, createSized } from '../support/catalog'
import { sell } from '../support/counter'
import { importFile, findProduct, shopifyFile } from '../support/imports'
import { emailsTo, waitForEmail } from '../support/mail'
import { act, buy, createDiscount, received } from '../support/orders'
import { runExpiry, runWork } from '../support/payments'
import { asNew, asOwner } from '../support/people'

const owner = await asOwner()
const mongo = new MongoClient(process.env.DATABASE_URI)
afterAll(() => mongo.close())

const staffList = async (name, q) =>
  (await succeed(owner.get(`/staff/${name}?q=${encodeURIComponent(q)}`))).items
/** What the page behind an email's link does. */
const follow = (link) => visitor.post(new URL(link).pathname.replace(/^\/e[sn]/, '/shop'))

/** Once nothing is left in the queue. */
async function subjectsTo(email, topic = /./) {
  const jobs = mongo.db().collection('payload-jobs')
  await vi.waitUntil(async () => !(await jobs.findOne({ 'input.to': email })), { timeout: 30_000 })
  return (await emailsTo(email)).map(({ subject }) => subject).filter((each) => topic.test(each))
}

const askFor = (variantId, email, locale = 'es') =>
  visitor.post(`/shop/stock-alerts?locale=${locale}`, { variantId, email })
const receive = (variantId) =>
  succeed(owner.post('/staff/stockroom/receipts', { lines: [{ variantId, quantity: 1 }] }))
const subscribe = (email, more = {}) =>
  visitor.post('/shop/newsletter?locale=en', { email, ...more })

async function leaveCheckout(lines, more = {}) {
  const [key, email] = [randomUUID(), more.email ?? newEmail()]
  const phone = `55${String(Math.random()).slice(2, 10).padEnd(8, '0')}`
  const typed = { name: 'Ana Luz', email, phone, lines, ...more }
  await succeed(visitor.send('PUT', `/shop/left-checkouts/${key}?locale=en`, typed))
  return { ...typed, key }
}

describe('Avísame', () => {
  test('writes once when that variant is back, and staff see who waits until then', async () => {
    const [dress, email] = [await createSized({ stock: 0 }), newEmail()]
    for (const each of [email, email.toUpperCase(), newEmail()])
      await succeed(askFor(dress.m, each, 'en'))
    await receive(dress.s)
    await runWork('announceRestocks')

    expect(await staffList('stock-alerts', dress.name.es)).toMatchObject([
      { variantName: 'M', people: [{ email }, {}] },
    ])
    const toReorder = await staffList('stockroom/reorder', dress.name.es.split(' ')[1])
    expect(toReorder[0]).toMatchObject({ variantId: dress.m, waiting: 2 })

    await receive(dress.m)
    await runWork('announceRestocks')
    await sell(dress.m)
    await receive(dress.m)
    await runWork('announceRestocks')

    expect(await subjectsTo(email)).toEqual([`Back in stock: ${dress.name.en} (M)`])
    expect((await emailsTo(email))[0].links[0]).toMatch(/\/en\/products\/.+\?size=m$/)
    expect(await staffList('stock-alerts', dress.name.es)).toEqual([])
  })

  test('writes by whatever path the stock came', async () => {
    const soldOut = async (take) => {
      const product = await createProduct({ stock: 1 })
      return { ...product, order: await take(product.variantId) }
    }
    const setStock = ({ id, variantId }, count) =>
      succeed(
        owner.patch(`/staff/products/${id}`, {
          variants: [{ id: variantId, stock: { count, seen: 0 } }],
        }),
      )
    const handle = unique()
    const file = (count) => shopifyFile(`${handle},Jarra,,,,${count},100,,`)
    await importFile(file(0))
    const [cancelled, expired, returned, edited, untracked] = [
      ...[await soldOut(buy), await soldOut(buy)],
      await soldOut((variantId) => received([{ variantId, quantity: 1 }])),
      ...[await createProduct({ stock: 0 }), await createProduct({ stock: 0 })],
    ]
    const imported = { variantId: (await findProduct(handle)).variants[0].id }
    const all = [cancelled, expired, returned, edited, untracked, imported]
    const emails = all.map(() => newEmail())
    for (const [index, { variantId }] of all.entries())
      await succeed(askFor(variantId, emails[index]))

    await succeed(act(cancelled.order, 'cancel'))
    await runExpiry([expired.order])
    const remove = [{ variantId: returned.variantId, quantity: 1 }]
    await succeed(act(returned.order, 'changes', { remove }))
    await setStock(edited, 2)
    await setStock(untracked, null)
    await importFile(file(3), 'locale=en&updateStock=true')
    await runWork('announceRestocks')

    for (const email of emails)
      expect(await subjectsTo(email)).toEqual([expect.stringMatching(/^Ya volvió/)])
  })

  test('waits while the product is hidden, and can’t be asked for what is in stock', async () => {
    const [product, email] = [await createProduct({ stock: 0 }), newEmail()]
    const show = (visible) => succeed(owner.patch(`/staff/products/${product.id}`, { visible }))
    await succeed(askFor(product.variantId, email))
    await show(false)
    await receive(product.variantId)
    await runWork('announceRestocks')
    expect(await subjectsTo(email)).toEqual([])

    await show(true)
    const { error } = (await askFor(product.variantId, newEmail())).body
    expect(error.fields.variantId).toMatch(/Ya está disponible/)
    await waitForEmail(email)
  })

  test('brings one email for all that came back together, whose link cancels the rest', async () => {
    const [dress, email] = [await createSized({ stock: 0 }), newEmail()]
    for (const variantId of [dress.s, dress.m, dress.l]) await succeed(askFor(variantId, email))
    const lines = [dress.s, dress.m].map((variantId) => ({ variantId, quantity: 1 }))
    await succeed(owner.post('/staff/stockroom/receipts', { lines }))
    await runWork('announceRestocks')

    expect(await subjectsTo(email)).toEqual(['Ya volvieron 2 productos que esperabas'])
    await succeed(follow((await emailsTo(email))[0].links.at(-1)))
    expect(await staffList('stock-alerts', email)).toEqual([])
  })
})

describe('the newsletter', () => {
  async function exported(email) {
    const file = await succeed(owner.get('/staff/subscriber-export'))
    return parse(file, { bom: true, columns: true }).filter((row) => row.Email === email)
  }

  test('has someone only once she confirms, with her consent, until she leaves', async () => {
    const email = newEmail()
    const answers = [await subscribe(email, { place: 'section' }), await subscribe(email)]
    const [confirm, leave] = (await waitForEmail(email)).links
    // A mail scanner opens every link.
    for (const link of [confirm, leave]) expect((await fetch(link)).status).toBe(200)
    expect(await exported(email)).toEqual([])

    await succeed(follow(confirm))
    await succeed(follow(confirm))
    expect(await exported(email)).toEqual([
      {
        ...{ Email: email, Name: '', Language: 'en', 'Consent source': 'section' },
        'Consent date': expect.stringMatching(/^20.*Z$/),
        'Consent text': expect.stringMatching(/ofertas de|offers from/),
      },
    ])
    answers.push(await subscribe(email))
    expect(answers.map(({ status, body }) => [status, body])).toEqual(
      Array(3).fill([202, { accepted: true }]),
    )
    expect(await subjectsTo(email)).toHaveLength(1)

    await succeed(follow(leave))
    expect(await exported(email)).toEqual([])
    await succeed(follow(confirm))
    expect(await exported(email)).toHaveLength(1)
  })

  test('can’t be confirmed a week after it was asked for', async () => {
    const _id = newEmail()
    await subscribe(_id)
    const [confirm] = (await waitForEmail(_id)).links
    const $set = { 'asked.at': new Date(Date.now() - 8 * 86_400_000) }
    await mongo.db().collection('recipients').updateOne({ _id }, { $set })
    expect((await follow(confirm)).status).toBe(404)
  })

  test('is asked for at checkout only when ticked, and a subscriber gets her name by buying', async () => {
    const { variantId } = await createProduct()
    const [quiet, keen] = [newEmail(), newEmail()]
    const as = (email) => ({ name: '=Ana', email, phone: '5512345678' })
    await buy(variantId, 1, { customer: as(quiet) })
    await buy(variantId, 1, { customer: as(keen), newsletter: true })
    await succeed(follow((await waitForEmail(keen, /suscripción/)).links[0]))
    expect(await subjectsTo(quiet, /suscripción/)).toEqual([])
    expect(await exported(keen)).toMatchObject([{ Name: "'=Ana", 'Consent source': 'checkout' }])

    const early = newEmail()
    await subscribe(early)
    await succeed(follow((await waitForEmail(early)).links[0]))
    await buy(variantId, 1, { customer: { ...as(early), name: 'Luz' } })
    expect(await staffList('subscribers', early)).toMatchObject([{ name: 'Luz' }])
  })

  test('can’t flood an inbox, however its address is spelled', async () => {
    const name = unique()
    const spellings = Array.from({ length: 12 }, (_, turn) => `${name}+${turn}@example.com`)
    await Promise.all(spellings.map((email) => succeed(subscribe(email))))
    const sent = await Promise.all(spellings.map((email) => subjectsTo(email)))
    expect(sent.flat()).toHaveLength(3)
  })

  test('is left by a mail program’s one click, which has no cookie, origin or JSON', async () => {
    const email = newEmail()
    await subscribe(email)
    const [confirm, leave] = (await waitForEmail(email)).links
    await succeed(follow(confirm))
    const address = shopUrl + new URL(leave).pathname.replace('/en', '/api/shop')
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })

    await fetch(address)
    expect(await exported(email)).toHaveLength(1)
    expect((await fetch(address, { method: 'POST', body, redirect: 'error' })).status).toBe(200)
    expect(await exported(email)).toEqual([])
  })
})

describe('an unfinished purchase', () => {
  const unfinished = ({ email }) => staffList('unfinished-purchases', email)
  const setReminders = (cartReminder) =>
    succeed(owner.patch('/staff/settings', { notifications: { cartReminder } }))

  async function hoursLater(hours, ...checkouts) {
    const updatedAt = new Date(Date.now() - hours * 3_600_000)
    const _id = { $in: checkouts.map(({ key }) => key) }
    await mongo.db().collection('left-checkouts').updateMany({ _id }, { $set: { updatedAt } })
    await runWork('remindOfCarts')
  }

  test('shows with a WhatsApp link, until she takes it back or buys', async () => {
    const { variantId, name } = await createProduct()
    const lines = [{ variantId, quantity: 2 }]
    const { code: discountCode } = await createDiscount()
    const left = await leaveCheckout(lines, { discountCode })
    const undone = await leaveCheckout(lines, { discountCode: 'NO-SUCH-CODE' })

    const [row] = await unfinished(left)
    expect(row).toMatchObject({ order: null, total: 900_00, goods: [`2 × ${name.es}`] })
    expect(row.whatsAppUrl).toContain(`wa.me/52${left.phone}?`)
    expect(decodeURIComponent(row.whatsAppUrl)).toMatch(/Ana.*\/en\/emails\/cart\//s)

    await succeed(visitor.delete(`/shop/left-checkouts/${undone.key}`))
    const order = await buy(variantId, 1, { customer: left })
    expect([await unfinished(left), await unfinished(undone)]).toEqual([[], []])

    await runExpiry([order])
    expect(await unfinished(left)).toMatchObject([
      { order: order.number, whatsAppUrl: expect.stringContaining(order.token) },
    ])
  })

  test('gets one reminder, if that is on, and never after a purchase or a refusal', async () => {
    const { variantId } = await createProduct({ stock: null })
    const { code } = await createDiscount()
    const lines = [{ variantId, quantity: 2 }]
    const left = await leaveCheckout(lines, { discountCode: code })
    const [bought, walkedIn, recent, stale] = await Promise.all(
      [1, 2, 3, 4].map(() => leaveCheckout(lines)),
    )
    const reminders = ({ email }) => subjectsTo(email, /cart is waiting/)
    await buy(variantId, 1, { customer: { ...bought, phone: '5500000000' } })
    await sell(variantId, { customer: { name: 'Ana', phone: walkedIn.phone } })
    await hoursLater(72, stale)
    await hoursLater(5, left, bought, walkedIn)
    expect(await reminders(left)).toEqual([])

    await setReminders(true)
    onTestFinished(() => setReminders(false))
    await hoursLater(3, recent)
    await hoursLater(6, left)
    const counts = await Promise.all([left, bought, walkedIn, recent, stale].map(reminders))
    expect(counts.map(({ length }) => length)).toEqual([1, 0, 0, 0, 0])

    const [cart, stop] = (await emailsTo(left.email))[0].links
    const restored = await succeed(follow(cart))
    expect(restored).toMatchObject({ lines, discountCode: code })
    expect(JSON.stringify(restored)).not.toMatch(/Ana|@/)

    await hoursLater(5, await leaveCheckout(lines, { email: left.email }))
    expect(await reminders(left)).toHaveLength(1)
    await succeed(follow(stop))
    await succeed(follow(cart))
    expect(await unfinished(await leaveCheckout(lines, { email: left.email }))).toEqual([])
  })
})

test('what someone left in these forms is downloaded and erased by her email', async () => {
  const [{ variantId }, email] = [await createProduct({ stock: 0 }), newEmail()]
  const { key } = await leaveCheckout([{ variantId, quantity: 1 }], { email })
  await askFor(variantId, email)
  await subscribe(email)
  const [confirm] = (await waitForEmail(email)).links
  const path = `/staff/personal-data?email=${email}`

  const data = await succeed(owner.get(path))
  expect(data).toMatchObject({
    emailChoices: { newsletterAsked: { place: 'footer' } },
    stockAlerts: [{ variantId }],
    leftCheckouts: [{ name: 'Ana Luz' }],
  })
  expect(JSON.stringify(data)).not.toContain(key)

  await succeed(follow(confirm))
  await succeed(owner.delete(path))
  for (const { name } of await mongo.db().listCollections().toArray()) {
    const filter = { $or: ['_id', 'email', 'to', 'input.to'].map((field) => ({ [field]: email })) }
    expect(await mongo.db().collection(name).countDocuments(filter), name).toBe(0)
  }
})

test('erasing by email can’t remove someone from the team', async () => {
  const [staff, editor] = [await asNew('staff'), await asNew('editor')]
  await staff.delete(`/staff/personal-data?email=${editor.email}`)
  expect((await succeed(editor.get('/users/me'))).user).toMatchObject({ role: 'editor' })
})
