import fc from 'fast-check'
import { afterEach, describe, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { saleBody, submitSale } from '../support/counter'
import { exportOf, findProduct, importFile, previewFile } from '../support/imports'
import { waitForEmail } from '../support/mail'
import { act, address, createDiscount, orderBody, staffOrder, submitOrder } from '../support/orders'
import { asNew, asOwner } from '../support/people'
import {
  createMethod,
  deleteMethods,
  GUADALAJARA,
  productWeighing,
  TIJUANA,
} from '../support/shipping'

const owner = await asOwner()
const [light, unweighed, fountain] = await Promise.all([
  productWeighing(1000),
  productWeighing(null, { price: 700_00 }),
  productWeighing(180_000, { price: 9000_00, pickupOnly: true }),
])

const of = ({ variantId }, quantity = 1) => ({ variantId, quantity })
const quote = (lines, terms = {}) => visitor.post('/shop/quote?locale=en', { lines, ...terms })
const priceBy = async ({ key }, lines, postalCode?) =>
  (await succeed(quote(lines, { postalCode }))).deliveryOptions.find((each) => each.key === key)
    ?.price

function shippedTo(to, lines, { key }) {
  const terms = { delivery: key, payment: 'transfer', address: to, postalCode: to.postalCode }
  return orderBody(lines, terms)
}

afterEach(deleteMethods)

test('the option that a quote lists is the price that the order charges', async () => {
  const rate = fc.record(
    {
      states: fc.subarray(['CMX', 'JAL', 'BCN']),
      postalCodes: fc.constantFrom('44100', '01000-02999', '22000-22099, 45010'),
      upToGrams: fc.constantFrom(500, 1000, 2500, 4000),
      price: fc.integer({ min: 0, max: 300_00 }),
    },
    { requiredKeys: ['price'] },
  )
  const terms = fc.record(
    {
      rates: fc.array(rate, { minLength: 1, maxLength: 4 }),
      freeAbove: fc.constantFrom(100_00, 700_00, 1500_00),
      freeUpToGrams: fc.constantFrom(1000, 2500),
    },
    { requiredKeys: ['rates'] },
  )
  const line = (product) => fc.integer({ min: 1, max: 3 }).map((count) => of(product, count))
  const cart = fc.oneof(
    fc.tuple(line(light)),
    fc.tuple(line(unweighed)),
    fc.tuple(line(light), line(unweighed)),
  )
  const place = fc.constantFrom(address, GUADALAJARA, TIJUANA, { ...GUADALAJARA, state: 'BCN' })
  const codes = [
    await createDiscount({ percent: 30 }),
    await createDiscount({ kind: 'amount', amount: 1 }),
  ]
  const code = fc.constantFrom(undefined, ...codes.map((each) => each.code))
  const seen = { charged: 0, free: 0, refused: 0 }

  await fc.assert(
    fc.asyncProperty(terms, cart, place, code, async (terms, lines, to, discountCode) => {
      await deleteMethods()
      const { key } = await createMethod(terms)
      const quoted = await succeed(quote(lines, { postalCode: to.postalCode, discountCode }))
      const option = quoted.deliveryOptions.find((each) => each.key === key)
      const expectedTotal = quoted.total + (option?.price ?? 0)
      const body = { ...(await orderBody(lines)), delivery: key, payment: 'transfer' }
      const placed = await submitOrder({ ...body, address: to, discountCode, expectedTotal })

      seen[option ? (option.price ? 'charged' : 'free') : 'refused']++
      const outcome = placed.body.error?.code ?? placed.body.contents.shipping
      expect(outcome).toBe(option ? option.price : 'invalid')
    }),
    { seed: 1, numRuns: 40 },
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(2)
})

test('a weight exactly at a limit fits, and a variant with none weighs the default', async () => {
  const method = await createMethod({
    rates: [
      { upToGrams: 2000, price: 50_00 },
      { upToGrams: 2500, price: 70_00 },
    ],
  })
  const carts = [[of(light, 2)], [of(light, 2), of(unweighed)], [of(light, 2), of(unweighed, 2)]]
  const prices = () => Promise.all(carts.map((lines) => priceBy(method, lines)))
  expect(await prices()).toEqual([50_00, 70_00, undefined])

  const weigh = (defaultWeight) =>
    succeed(owner.patch('/staff/settings', { shipping: { defaultWeight } }))
  await weigh(250)
  expect(await prices().finally(() => weigh(500))).toEqual([50_00, 70_00, 70_00])
})

test('a code that starts with 0 is text from the rate to the order', async () => {
  const method = await createMethod({ rates: [{ postalCodes: '02000 al 02999', price: 40_00 }] })
  expect(method.rates[0].postalCodes).toBe('02000-02999')
  expect(await priceBy(method, [of(light)], '28600')).toBeUndefined()
  expect((await quote([of(light)], { postalCode: 2860 })).body.error.fields).toHaveProperty(
    'postalCode',
  )

  const order = await succeed(submitOrder(await shippedTo(address, [of(light)], method)))
  expect(await staffOrder(order)).toMatchObject({
    shipping: 40_00,
    address: { postalCode: '02860' },
  })
})

test('an order pays for its address, whatever was quoted or sent beside it', async () => {
  const local = await createMethod({ rates: [{ postalCodes: '44100', price: 60_00 }] })
  const zoned = await createMethod({
    rates: [{ states: ['JAL'], price: 80_00 }, { price: 200_00 }],
  })
  const redirected = async (method, to) =>
    (await submitOrder({ ...(await shippedTo(GUADALAJARA, [of(light)], method)), address: to }))
      .body.error

  expect(await redirected(local, TIJUANA)).toMatchObject({
    code: 'invalid',
    fields: { delivery: expect.stringContaining('postal') },
  })
  expect(await redirected(zoned, TIJUANA)).toMatchObject({ code: 'price_changed', total: 300_00 })
  expect(await redirected(zoned, { ...TIJUANA, state: 'JAL' })).toMatchObject({ total: 300_00 })
})

test('a mixed cart can only be picked up, and the quote says why', async () => {
  const lines = [of(light), of(fountain)]
  expect(await succeed(quote(lines, { postalCode: '22000' }))).toMatchObject({
    lines: [{ pickupOnly: false }, { pickupOnly: true }],
    deliveryOptions: [{ key: 'pickup', name: 'Store pickup', price: 0 }],
    noShipping: 'pickup-only',
  })
  const refused = await quote(lines, { delivery: 'standard' })
  expect([refused.status, refused.body.error.code]).toEqual([400, 'invalid'])
  const body = await orderBody(lines)
  expect((await submitOrder({ ...body, delivery: 'standard', address: TIJUANA })).status).toBe(400)
  expect((await submitOrder(body)).status).toBe(201)
  expect(await succeed(visitor.get(`/shop/products/${fountain.id}`))).toMatchObject({
    pickupOnly: true,
  })
})

test('pickup only comes from a sheet, an export and a bulk change, and a copy keeps it', async () => {
  const handle = unique('fuente')
  const sheet = `Nombre,Precio,Solo para recoger\n${handle},9000,Sí`
  expect((await previewFile(sheet)).items).toMatchObject([{ pickupOnly: true }])
  await importFile(sheet, 'locale=es')
  const { id } = await findProduct(handle)
  expect(await succeed(owner.post(`/staff/products/${id}/duplicate`))).toMatchObject({
    pickupOnly: true,
  })

  const exported = await exportOf(handle)
  await importFile(
    exported(([row]) => (row['Solo para recoger'] = 'No')),
    'locale=es',
  )
  expect(await findProduct(handle)).toMatchObject({ pickupOnly: false })
  await succeed(owner.patch('/staff/products', { ids: [id], pickupOnly: true }))
  expect(await findProduct(handle)).toMatchObject({ pickupOnly: true })
})

test('a heavy parcel gets free shipping neither by its price nor by a code', async ({
  onTestFinished,
}) => {
  const limit = (freeUpToGrams) =>
    succeed(owner.patch('/shipping-methods?where[key][equals]=standard', { freeUpToGrams }))
  onTestFinished(() => limit(null))
  await limit(20_000)
  const standard = { key: 'standard' }
  expect([
    await priceBy(standard, [of(light, 20)]),
    await priceBy(standard, [of(light, 21)]),
  ]).toEqual([0, 99_00])

  const { code } = await createDiscount({ kind: 'free-shipping' })
  const { body } = await quote([of(light, 21)], { delivery: 'standard', discountCode: code })
  expect(body.error.fields.discountCode).toMatch(/too heavy/)
})

describe('a method that is deleted', () => {
  test('during checkout refuses the order, and takes nothing', async () => {
    const method = await createMethod()
    const body = await shippedTo(address, [of(light)], method)
    await succeed(owner.delete(`/shipping-methods/${method.id}`))
    const { status, body: refused } = await submitOrder(body)
    expect([status, Object.keys(refused.error.fields)]).toEqual([400, ['delivery']])
    expect((await succeed(owner.get(`/staff/orders?q=${body.customer.email}`))).total).toBe(0)
  })

  test('after an order leaves it whole: its page, repeat, export, emails and GraphQL', async () => {
    const name = { es: unique('Moto '), en: unique('Bike ') }
    const method = await succeed(
      owner.post('/staff/shipping-methods', { name, rates: [{ price: 60_00 }] }),
    )
    const [body, key] = [await shippedTo(address, [of(light)], method), unique()]
    const order = await succeed(submitOrder(body, key))
    await succeed(owner.delete(`/shipping-methods/${method.id}`))

    expect(await succeed(submitOrder(body, key))).toMatchObject({ number: order.number })
    expect(await succeed(visitor.get(`/shop/orders/${order.token}?locale=en`))).toMatchObject({
      ...{ delivery: method.key, deliveryName: name.en, shipping: 60_00 },
    })
    expect(await succeed(owner.get(`/staff/order-export?q=%23${order.number}`))).toContain(name.es)
    await succeed(act(order, 'pay'))
    expect((await waitForEmail(body.customer.email, /pago/i)).text).toContain(name.es)
    await succeed(act(order, 'ship', { carrier: 'Don Beto' }))
    const { data } = await owner.graphql(
      `{ Orders(where: { delivery: { equals: "${method.key}" } }) { docs { number delivery } } }`,
    )
    expect(data.Orders.docs).toEqual([{ number: order.number, delivery: method.key }])
  })
})

test('GraphQL still filters orders by a delivery without quotes', async () => {
  const { data, errors } = await owner.graphql(
    `query ($one: Order_delivery_Input) {
      a: Orders(limit: 1, where: { OR: [{ delivery: { in: [pickup] } }] }) { docs { delivery } }
      b: Orders(limit: 1, where: { delivery: { equals: $one } }) { docs { delivery } } }`,
    { one: 'express' },
  )
  expect(errors).toBeUndefined()
  expect(data).toEqual({
    a: { docs: [{ delivery: 'pickup' }] },
    b: { docs: [{ delivery: 'express' }] },
  })
})

test('the counter prices by the address too, and may use a method that is off', async () => {
  const { key } = await createMethod({ enabled: false, rates: [{ states: ['JAL'], price: 60_00 }] })
  expect((await quote([of(light)], { delivery: key, postalCode: '44100' })).status).toBe(400)
  const terms = { delivery: key, postalCode: '44100', handedOver: false, customer: { name: 'Ana' } }
  const body = await saleBody([of(light)], terms)
  expect((await submitSale({ ...body, address: TIJUANA })).status).toBe(400)
  expect(await succeed(submitSale({ ...body, address: GUADALAJARA }))).toMatchObject({
    total: 160_00,
  })
})

describe('saving a method', () => {
  test.each([
    [{ rates: [] }, 'rates'],
    [{ rates: [{ price: -1 }] }, 'rates.0.price'],
    [{ rates: [{ price: 1 }, { price: 1, postalCodes: '44100, 6700' }] }, 'rates.1.postalCodes'],
    [{ rates: [{ price: 1, upToGrams: 0.5 }] }, 'rates.0.upToGrams'],
    [{ freeUpToGrams: 0 }, 'freeUpToGrams'],
  ])('%j is refused at %s, by REST and by /admin', async (fields, path) => {
    const method = { rates: [{ price: 1 }], ...fields }
    const rest = await owner.post('/shipping-methods', { ...method, name: 'Uno' })
    expect(rest.body.errors[0].data.errors).toMatchObject([{ path }])
    const admin = await owner.post('/staff/shipping-methods', { ...method, name: { es: 'Uno' } })
    expect(Object.keys(admin.body.error.fields)).toEqual([path])
  })

  test('a repeat makes one, a twin name gets its own key, and a stale form is refused', async () => {
    const body = { name: { en: 'Mensajería local' }, rates: [{ price: 60_00 }] }
    const add = (key) =>
      succeed(owner.post('/staff/shipping-methods', body, { 'Idempotency-Key': key }))
    const key = unique()
    const [first, repeat, twin] = [await add(key), await add(key), await add(unique())]
    expect([first, repeat, twin].map(({ key }) => key)).toEqual([
      'mensajeria-local',
      'mensajeria-local',
      'mensajeria-local-2',
    ])

    const change = (changes) =>
      owner.patch(`/staff/shipping-methods/${first.id}`, { ...changes, version: first.version })
    expect(await succeed(change({ name: { es: 'Moto' } }))).toMatchObject({
      key: first.key,
      name: { es: 'Moto', en: 'Mensajería local' },
    })
    expect((await change({ enabled: false })).body.error.code).toBe('edited_meanwhile')
    const [entry] = (await succeed(owner.get('/staff/activity?kind=shipping'))).items
    expect(entry.changes).toEqual([{ what: 'name.es', from: null, to: 'Moto' }])
  })

  test('a translator changes its words and never its prices', async () => {
    const [{ id }, translator] = [await createMethod(), await asNew('translator')]
    const save = (data) => translator.patch(`/shipping-methods/${id}?locale=en`, data)
    expect((await save({ name: 'Courier' })).status).toBe(200)
    expect((await save({ rates: [{ price: 1 }] })).status).toBe(403)
    const desk = await succeed(translator.get('/translations?target=en&kind=shipping-methods'))
    expect(JSON.stringify(desk)).toContain('Courier')
  })

  test('REST takes both languages at once', async () => {
    const texts = { name: { es: 'Moto', en: 'Bike' }, estimate: { es: 'Hoy', en: 'Today' } }
    const add = (fields) =>
      owner.post('/shipping-methods?locale=all', { rates: [{ price: 1 }], ...fields })
    expect((await succeed(add(texts))).doc).toMatchObject({ ...texts, key: 'moto' })
    expect((await add({ name: { es: ' ' } })).status).toBe(400)
  })

  test('pickup stays free, and stays', async () => {
    const [pickup] = (await succeed(owner.get('/staff/shipping-methods'))).items
    const path = `/shipping-methods/${pickup.id}`
    expect((await owner.patch(path, { rates: [{ price: 1 }] })).status).toBe(400)
    expect((await owner.delete(path)).status).toBe(409)
  })
})

test('the policy page and the feed take their prices from the methods', async () => {
  const { id } = await createMethod({
    name: 'Por zonas',
    rates: [
      { states: ['JAL'], upToGrams: 2500, price: 80_00 },
      { upToGrams: 900, price: 150_00 },
    ],
    ...{ freeAbove: 2000_00, freeUpToGrams: 5000 },
  })
  const { deliveries } = await succeed(visitor.get('/shop/pages/shipping-returns?locale=es'))
  expect(deliveries.at(-1)).toEqual({
    ...{
      name: 'Por zonas',
      estimate: '',
      threshold: 'Gratis en compras de más de $2,000.00, hasta 5 kg.',
    },
    rates: [
      { terms: 'Jalisco · hasta 2.5 kg', price: 80_00 },
      { terms: 'Resto de México · hasta 0.9 kg', price: 150_00 },
    ],
  })

  async function shippingOf({ variantId }) {
    const feed = await (await fetch(`${shopUrl}/es/feed.xml`)).text()
    const item = feed.split('\n').find((line) => line.includes(`<g:id>${variantId}<`))
    return [...item.matchAll(/<g:service>(.*?)<\/g:service><g:price>(.*?)</g)].map(([, ...pair]) =>
      pair.join(' '),
    )
  }
  const national = ['Envío estándar 99.00 MXN', 'Envío exprés 189.00 MXN']
  expect(await shippingOf(unweighed)).toEqual([...national, 'Por zonas 150.00 MXN'])
  expect([await shippingOf(light), await shippingOf(fountain)]).toEqual([national, []])

  await succeed(owner.patch(`/shipping-methods/${id}`, { freeAbove: 699_99 }))
  expect((await shippingOf(unweighed)).at(-1)).toBe('Por zonas 0.00 MXN')
})
