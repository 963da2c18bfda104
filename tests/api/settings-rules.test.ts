import { MAX_AMOUNT } from '@vitrina/shared/platform/pesos'
import { STORED_SETTINGS } from '@vitrina/shared/settings/settings-table'
import { MongoClient } from 'mongodb'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { IDS } from '../support/analytics'
import { succeed, visitor } from '../support/api'
import { asNew, asOwner } from '../support/people'

// /cms saves through REST, and /admin through /staff/settings.

const mongo = new MongoClient(process.env.DATABASE_URI)
const globals = mongo.db().collection('globals')
const methods = mongo.db().collection('shipping-methods')
const SETTINGS = { globalType: 'settings' }
const LONG = 'x'.repeat(201)
let owner, translator, original, originalMethods

const inAdmin = async () => (await succeed(owner.get('/staff/settings'))).values
const saveInAdmin = (changes) => owner.patch('/staff/settings?locale=en', changes)
const saveInCms = (data, locale = 'en') =>
  owner.post(`/globals/settings?locale=${locale}`, data, { 'Accept-Language': locale })
const estimate = (text) => ({ shipping: { standard: { estimate: text } } })

async function translate(path, value) {
  const id = `globals:settings:${path}`
  const unit = await succeed(translator.get(`/translations/unit?target=en&id=${id}`))
  const edits = [{ id, sourceHash: unit.sourceHash, targetHash: unit.targetHash, value }]
  return translator.post('/translations?locale=en', { target: 'en', edits })
}

beforeAll(async () => {
  ;[owner, translator] = await Promise.all([asOwner(), asNew('translator')])
  original = await globals.findOne(SETTINGS)
  originalMethods = await methods.find().toArray()
})

async function restore() {
  await globals.replaceOne(SETTINGS, original)
  for (const method of originalMethods) await methods.replaceOne({ _id: method._id }, method)
}

afterEach(restore)
afterAll(() => mongo.close())

describe('a delivery estimate that is too long for /admin', () => {
  test.each([
    ['en', 'Shipping > Standard Shipping > Delivery time', 'up to 200 characters, and has 201'],
    ['es', 'Envíos > Envío estándar > Tiempo de entrega', 'hasta 200 caracteres y tiene 201'],
  ])('is refused in /cms, by name, in %s', async (locale, label, problem) => {
    const { status, body } = await saveInCms(estimate(LONG), locale)
    expect(status).toBe(400)
    expect(body.errors[0].message).toContain(label)
    expect(body.errors[0].data.errors).toEqual([
      { label, path: 'shipping.standard.estimate', message: expect.stringContaining(problem) },
    ])
  })

  test('is refused by GraphQL', async () => {
    const { errors } = await owner.graphql(
      `mutation { updateSetting(data: { shipping: { standard: { price: 1, estimate: "${LONG}" },
        express: { price: 1 } }, name: "A", currency: MXN, taxRate: 16, timeZone: "UTC" }) { name } }`,
    )
    expect(errors).toMatchObject([{ message: expect.stringContaining('Tiempo de entrega') }])
  })

  test('is refused at the translation desk', async () => {
    const { status, body } = await translate('shipping.standard.estimate', LONG)
    expect(status).toBe(400)
    expect(JSON.stringify(body)).toContain('“Delivery time” takes up to 200 characters')
  })
})

test('GraphQL takes the payment settings as the first release had them', async () => {
  const groups = ['transfer', 'inStore', 'whatsapp', 'card', 'oxxo', 'paypal']
  const payment = groups.map((group) => `${group}: { holdHours: 2 }`)
  const { data, errors } = await owner.graphql(
    `mutation { updateSetting(data: { name: "A", currency: MXN, taxRate: 16, timeZone: "UTC",
      payment: { ${payment} } }) { payment { card { holdHours } mercadoPago { holdHours } } } }`,
  )
  expect(errors).toBeUndefined()
  expect(data.updateSetting.payment).toEqual({
    card: { holdHours: 2 },
    mercadoPago: { holdHours: 3 },
  })
})

/** Values on both sides of each of a row's limits. */
function trialsOf(row) {
  switch (row.kind) {
    case 'switch':
      return { taken: [false], refused: ['yes', 1] }
    case 'text':
    case 'localized':
      return {
        taken: [` ${'x'.repeat(row.max)} `],
        refused: ['x'.repeat(row.max + 1), 5, ...(row.default ? ['', ' ', null] : [])],
      }
    case 'email':
      return {
        taken: [' Hola@Example.com ', ' '],
        refused: ['hola', 'a!b@example.com', 'a@example-.com', `${'a'.repeat(250)}@example.com`],
      }
    case 'phone':
      return { taken: ['(55) 1234 5678', ' '], refused: ['123', `55${' '.repeat(40)}12345678`] }
    case 'clabe':
      return { taken: ['002 010 07777777777 1', ' '], refused: ['002010077777777772', '-'] }
    case 'analyticsId':
      return { taken: [`id: ${IDS[row.vendor]};`, ' '], refused: ['UA-1234567-1', 5] }
    case 'timeZone':
      return { taken: ['UTC'], refused: ['Mexico', '', null] }
    case 'choice':
      return { taken: [row.options.at(-1)], refused: ['other', null] }
    case 'whole':
      return { taken: [row.min, row.max], refused: [row.min - 1, row.max + 1, row.min + 0.5, null] }
    case 'decimal':
      return { taken: [row.min + 0.5, row.max], refused: [row.min - 1, row.max + 1, null] }
    case 'money':
      return { taken: [0, ...(row.optional ? [null] : [])], refused: [-1, 0.5, MAX_AMOUNT + 1] }
  }
}

function withValue(holder, [name, ...rest], value) {
  return { ...holder, [name]: rest.length ? withValue(holder?.[name], rest, value) : value }
}

test.each(STORED_SETTINGS)('$path has one rule in /cms and /admin', async ({ path, row }) => {
  const stored = path.split('.')
  const shown = [
    ...(stored.length === 1 ? ['general'] : []),
    ...stored,
    ...(row.kind === 'localized' ? ['en'] : []),
  ]
  const section = { [shown[0]]: (await inAdmin())[shown[0]] }
  const { taken, refused } = trialsOf(row)

  for (const value of refused) {
    const admin = await saveInAdmin(withValue(section, shown, value))
    expect(Object.keys(admin.body.error?.fields ?? {}), `${value}`).toEqual([shown.join('.')])
    const cms = await saveInCms(withValue({}, stored, value))
    expect(cms.body.errors?.[0].data.errors, `${value}`).toMatchObject([{ path }])
  }
  for (const value of taken) {
    const { values } = await succeed(saveInAdmin(withValue(section, shown, value)))
    await restore()
    await succeed(saveInCms(withValue({}, stored, value)))
    expect(await inAdmin()).toEqual(values)
  }
})

describe('a shop that already holds values that are now refused', () => {
  const HELD = {
    name: ` ${LONG} `,
    email: 'Hola!@example.com',
    'payment.transfer.bank': LONG,
    'payment.oxxo.holdHours': 1.5,
    'backups.keep': 2.5,
  }
  const HELD_BY_METHODS = { standard: { 'estimate.es': LONG }, express: { 'estimate.en': LONG } }
  const places = [
    [globals, SETTINGS, HELD],
    ...Object.entries(HELD_BY_METHODS).map(([key, held]) => [methods, { key }, held]),
  ]
  const hold = () =>
    Promise.all(places.map(([stored, which, $set]) => stored.updateOne(which, { $set })))
  const isStillHeld = async () =>
    (
      await Promise.all(
        places.map(([stored, which, held]) => stored.findOne({ ...which, ...held })),
      )
    ).every(Boolean)

  test('shows them, and saves every section in /admin around them', async () => {
    await hold()
    const values = await inAdmin()
    expect(values.shipping.standard.estimate.es).toBe(LONG)
    values.shipping.standard.estimate.en = 'Soon'
    expect((await succeed(saveInAdmin(values))).values).toEqual(values)
    expect(await isStillHeld()).toBe(true)
    const { deliveries } = await succeed(visitor.get('/shop/site?locale=es'))
    expect(deliveries).toContainEqual({
      method: 'standard',
      name: 'Envío estándar',
      estimate: LONG,
    })
  })

  test.each(['es', 'en', 'all'])('saves its whole form in /cms, in %s', async (locale) => {
    await hold()
    const path = `/globals/settings?locale=${locale}&fallback-locale=none`
    await succeed(owner.post(path, { ...(await succeed(owner.get(path))), taxRate: 8 }))
    expect((await inAdmin()).general.taxRate).toBe(8)
    expect(await isStillHeld()).toBe(true)
  })

  test('takes a translator’s other text', async () => {
    await hold()
    await succeed(translate('shipping.standard.estimate', 'Soon'))
    expect(await isStillHeld()).toBe(true)
  })

  test('refuses one that is edited and still wrong, naming its language', async () => {
    await hold()
    const { shipping } = await inAdmin()
    shipping.standard.estimate = { es: `${LONG}!`, en: LONG }
    expect((await saveInAdmin({ shipping })).body.error.fields).toEqual({
      'shipping.standard.estimate.es': 'This text is too long.',
      'shipping.standard.estimate.en': 'This text is too long.',
    })
    expect((await saveInCms(estimate(`${LONG}!`), 'es')).status).toBe(400)
  })
})
