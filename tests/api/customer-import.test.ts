import { MongoClient } from 'mongodb'
import { afterAll, expect, test } from 'vitest'
import { asShopper, newEmail } from '../support/accounts'
import { shopUrl, succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { asOwner } from '../support/people'

// The shop remembers one import, so these run one after another, and no other file imports customers.

const HEADER = 'Nombre,Correo,Teléfono,Calle,Ciudad,País,Notas,Acepta promociones'
const mongo = new MongoClient(process.env.DATABASE_URI)
const database = mongo.db()
afterAll(() => mongo.close())

const sheet = (...rows) => [HEADER, ...rows].join('\n')
const get = async (path) => succeed((await asOwner()).get(path))
const send = async (method, path, body) => (await asOwner()).send(method, path, body)
const undo = ({ id }) => send('POST', `/staff/customer-imports/${id}/undo`, {})

async function sendFile(body, path = '', headers = {}) {
  const response = await fetch(`${shopUrl}/api/staff/customer-imports${path}`, {
    method: 'POST',
    headers: { Authorization: `JWT ${(await asOwner()).token}`, ...headers },
    body,
  })
  return { status: response.status, body: await response.json() }
}
const importFile = (...args) => succeed(sendFile(...args))

async function customersNamed(word) {
  const { items } = await get(`/staff/customers?q=${word}`)
  return Promise.all(items.toReversed().map(({ id }) => get(`/staff/customers/${id}`)))
}

test('an import adds customers, sends no email, makes no sign-in, and logs only counts', async () => {
  const [word, email] = [unique(), newEmail()]
  const file = sheet(`Ana ${word},${email},12,1 Elm St,Austin,US,Talla M,sí`, `Eva ${word}`)
  expect((await importFile(file, '/preview')).totals).toMatchObject({ create: 2, consenting: 1 })
  expect(await customersNamed(word)).toEqual([])

  const done = await importFile(file)
  expect(done).toMatchObject({ state: 'done', result: { create: 2, update: 0 } })
  expect(await customersNamed(word)).toMatchObject([
    {
      email,
      phone: null,
      notes: 'Talla M\nTeléfono: 12',
      addresses: [{ street: '1 Elm St', municipality: 'Austin', country: 'US' }],
      marketing: { accepts: true, source: 'sheet', at: expect.any(String) },
    },
    { email: null, addresses: [], marketing: null },
  ])
  for (const name of ['users', 'mailbox', 'payload-jobs', 'activity', 'customer-imports']) {
    const kept = JSON.stringify(await database.collection(name).find().toArray())
    expect([name, kept.includes(email) || kept.includes(word)]).toEqual([name, false])
  }
  const [entry] = (await get('/staff/activity?kind=customers')).items
  expect(entry).toMatchObject({ subject: '', changes: [{ what: 'added', to: 2 }] })

  expect((await importFile(file)).result).toMatchObject({ create: 0, update: 0, skip: 2 })
  expect((await get('/staff/customer-imports/last')).last).toEqual(done)
})

test('a file with errors writes nothing until they are skipped', async () => {
  const word = unique()
  const file = sheet(`Ana ${word}`, ',,,Hidalgo 3')
  expect(await sendFile(file)).toMatchObject({
    status: 400,
    body: { problems: [{ row: 3, code: 'nobody' }, {}] },
  })
  expect(await customersNamed(word)).toEqual([])
  expect((await importFile(file, '?skipErrors=1')).result).toMatchObject({ create: 1, leftOut: 1 })
})

test('an imported address stays out of the account, is in both downloads, and goes with erasure', async () => {
  const [word, email, street] = [unique(), newEmail(), unique('street')]
  await importFile(sheet(`Ana ${word},${email},,${street},,,,sí`))
  await importFile(sheet(`Ana ${word},${email},,,,,Talla M`))
  const shopper = await asShopper(email)
  const [{ id }] = await customersNamed(word)

  const own = await succeed(shopper.get('/shop/account/data'))
  expect(own.customer.marketing).toMatchObject({ accepts: true, source: 'sheet' })
  expect(own.customer.addresses).toMatchObject([{ street }])
  expect(JSON.stringify(await succeed(shopper.get('/shop/account')))).not.toContain(street)
  expect((await get(`/staff/customers/${id}/data`)).customer.addresses).toMatchObject([{ street }])
  expect(await get(`/customers/${id}`)).not.toHaveProperty('lastImport')

  await succeed(send('DELETE', `/staff/customers/${id}`))
  await succeed(undo((await get('/staff/customer-imports/last')).last))
  expect(await database.collection('customers').countDocuments({ email })).toBe(0)
})

test('staff correct addresses and withdraw consent, which no save and no import brings back', async () => {
  const [word, email] = [unique(), newEmail()]
  const file = sheet(`Ana ${word},${email},,Hidalgo 3,Leon,,,sí`)
  await importFile(file)
  const [{ id, addresses }] = await customersNamed(word)
  const path = `/staff/customers/${id}`
  const first = `${path}/addresses/${addresses[0].id}`

  await succeed(send('PATCH', first, { state: 'gto' }))
  await succeed(send('PATCH', first, { municipality: 'León' }))
  const blank = await send('POST', `${path}/addresses`, { country: 'MX' })
  expect(Object.keys(blank.body.error.fields)).toEqual(['street'])
  const { marketing } = await succeed(send('PUT', `${path}/marketing`, { accepts: false }))
  await succeed(send('PUT', path, { name: `Ana ${word}`, notes: 'Talla M' }))
  await succeed(send('PATCH', `/customers/${id}`, { marketing: { accepts: true } }))
  expect((await importFile(file)).result.skip).toBe(1)

  expect(marketing).toMatchObject({ accepts: false, source: 'staff' })
  expect(await get(path)).toMatchObject({
    marketing,
    addresses: [{ street: 'Hidalgo 3', municipality: 'León', state: 'Guanajuato' }],
  })
  expect((await succeed(send('DELETE', first))).addresses).toEqual([])
})

test('undo takes back the last import, but for who has ordered, signed up or been edited since', async () => {
  const [word, email] = [unique(), newEmail()]
  const earlier = await importFile(sheet(`Old ${word},,33 1122 3344,,,,Talla M,sí`))
  const [old] = await customersNamed(word)
  const last = await importFile(
    sheet(
      `Old ${word},${newEmail()},33 1122 3344,Hidalgo 3,,,Paga tarde,no`,
      ...['Buyer', 'Edited', 'Idle'].map((name) => `${name} ${word}`),
      `Member ${word},${email}`,
    ),
  )
  const [[buyer], [edited]] = await Promise.all([
    customersNamed(`Buyer+${word}`),
    customersNamed(`Edited+${word}`),
  ])
  await sell((await createProduct()).variantId, { customerId: buyer.id })
  await succeed(send('PUT', `/staff/customers/${edited.id}`, { name: edited.name, notes: 'Mine' }))
  await asShopper(email)

  expect((await undo(earlier)).status).toBe(409)
  const undone = await succeed(undo(last))
  expect(undone).toMatchObject({ state: 'undone', undone: { removed: 1, restored: 1, kept: 3 } })
  const [restored, ...others] = await customersNamed(word)
  expect(restored).toEqual(old)
  expect(others.map(({ name }) => name.split(' ')[0]).sort()).toEqual(['Buyer', 'Edited', 'Member'])
  expect(await succeed(undo(last))).toEqual(undone)
})

test.each(['es', 'en'])(
  'the export in %s imports with no change, and gives a shop without them the same data',
  async (locale) => {
    const [word, email] = [unique(), newEmail()]
    await importFile(
      sheet(
        `=Ana ${word},${email},+1 212 555 0123,Hidalgo 3,León,MX,"-Talla ""M""\n\nPaga tarde",sí`,
        `,${email},,1 Elm St,Austin,US`,
        `Eva ${word},,33 1122 3344,,,,,no`,
      ),
    )
    for (const notes of ['One', 'Another'])
      await succeed(send('POST', '/customers', { name: `Luz ${word}`, notes }))
    const before = await customersNamed(word)

    const file = await get(`/staff/customer-export?q=${word}&locale=${locale}`)
    expect(file).toContain(locale === 'es' ? '"Nombre completo","Correo"' : '"Full name","Email"')
    expect(file).toContain(`"'=Ana ${word}"`)
    expect(await importFile(file, '/preview')).toMatchObject({
      layout: 'vitrina',
      totals: { create: 0, update: 0, skip: 4 },
      problems: [],
    })

    for (const { id } of before) await succeed(send('DELETE', `/staff/customers/${id}`))
    await importFile(file)
    const comparable = (customers) =>
      customers.map((each) => ({
        ...each,
        addresses: each.addresses.map(({ id: _id, ...rest }) => rest),
      }))
    expect(comparable(await customersNamed(word))).toEqual(comparable(before))
  },
)

test('a file of over a megabyte and several batches imports once when pressed twice, and is all undone', async () => {
  const word = unique()
  const file = sheet(
    ...Array.from({ length: 1200 }, (_, at) => `${word} ${at},,,,,,${'note '.repeat(200)}`),
  )
  const key = { 'Idempotency-Key': unique() }
  const [first, second] = await Promise.all([importFile(file, '', key), importFile(file, '', key)])
  expect(second).toEqual(first)
  expect(first.result.create).toBe(1200)
  expect((await get(`/staff/customer-export?q=${word}`)).trim().split('\n')).toHaveLength(1201)

  expect((await succeed(undo(first))).undone.removed).toBe(1200)
  expect(await customersNamed(word)).toEqual([])
})

test('the same file finishes an import that was cut short, and one undo takes back both parts', async () => {
  const word = unique()
  const file = sheet(`Ana ${word}`, `Eva ${word}`)
  const { id } = await importFile(file)
  await database.collection('customers').deleteOne({ name: `Eva ${word}` })
  await database
    .collection('customer-imports')
    .updateOne({ id }, { $set: { state: 'unfinished', 'result.create': 1 } })

  expect(await importFile(file)).toMatchObject({
    id,
    state: 'done',
    result: { create: 2, skip: 0 },
  })
  expect((await succeed(undo({ id }))).undone.removed).toBe(2)
})
