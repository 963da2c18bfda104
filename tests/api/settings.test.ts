import { MongoClient } from 'mongodb'
import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { emailsTo } from '../support/mail'
import { asOwner } from '../support/people'

let owner, before
const read = () => succeed(owner.get('/staff/settings'))
const save = (changes) => owner.patch('/staff/settings?locale=en', changes)
const site = (locale) => succeed(visitor.get(`/shop/site?locale=${locale}`))

beforeAll(async () => {
  owner = await asOwner()
  before = (await read()).values
})
afterEach(() => succeed(save(before)))

test('a change is in the shop at once, and other sections stay as they were', async () => {
  const standard = { enabled: true, price: 123_45, estimate: { es: 'Dos días', en: 'Two days' } }
  const shipping = { ...before.shipping, standard, freeAbove: null }
  expect((await succeed(save({ shipping }))).values).toEqual({ ...before, shipping })

  const english = await site('en')
  expect(english.shipping).toMatchObject({ standard: 123_45, freeAbove: null })
  expect(english.deliveries).toContainEqual({
    method: 'standard',
    name: 'Standard Shipping',
    estimate: 'Two days',
  })
})

test('settings that a change leaves out stay, even those saved at the same moment', async () => {
  await Promise.all([
    succeed(save({ payment: { transfer: { clabe: '002010077777777771' } } })),
    succeed(save({ payment: { transfer: { holdHours: 31 } } })),
    succeed(save({ general: { description: { en: 'Only this' } }, shipping: { freeAbove: null } })),
  ])
  expect((await read()).values).toEqual({
    ...before,
    general: { ...before.general, description: { ...before.general.description, en: 'Only this' } },
    shipping: { ...before.shipping, freeAbove: null },
    payment: {
      ...before.payment,
      transfer: { ...before.payment.transfer, clabe: '002010077777777771', holdHours: 31 },
    },
  })
})

test('a text left empty shows in the other language, and is not stored in its place', async () => {
  const description = { es: 'Solo en español', en: '' }
  await succeed(save({ general: { ...before.general, description } }))
  await succeed(save({ notifications: before.notifications }))
  expect((await read()).values.general.description).toEqual(description)
  expect((await site('en')).description).toBe('Solo en español')
})

test('a CLABE and a phone may be pasted with spaces', async () => {
  const transfer = { ...before.payment.transfer, clabe: '002 010 07777777777 1' }
  const general = { ...before.general, phone: '(55) 1234 5678' }
  const { values } = await succeed(save({ general, payment: { ...before.payment, transfer } }))
  expect(values.payment.transfer.clabe).toBe('002010077777777771')
  expect(values.general.phone).toBe('+525512345678')
})

test('every bad field is named, and nothing is saved', async () => {
  const { general, shipping, payment } = before
  const { status, body } = await save({
    general: { ...general, name: 'Otra', phone: '123', taxRate: 101 },
    shipping: { ...shipping, express: { ...shipping.express, price: '12,50' } },
    payment: {
      ...payment,
      transfer: { ...payment.transfer, clabe: '002010077777777772' },
      card: { ...payment.card, holdHours: 25 },
    },
  })
  expect(status).toBe(400)
  expect(body.error.fields).toEqual({
    'general.phone': expect.stringContaining('10 digits'),
    'general.taxRate': expect.stringContaining('0 to 100'),
    'shipping.express.price': expect.stringContaining('amount'),
    'payment.transfer.clabe': expect.stringContaining('CLABE'),
    'payment.card.holdHours': expect.stringContaining('hours'),
  })
  expect((await read()).values).toEqual(before)
})

test('the last way of delivery stays on, in the CMS too', async () => {
  // Past the API, where a save would confirm the demo's courier.
  const mongo = new MongoClient(process.env.DATABASE_URI)
  const offerCourier = (enabled) =>
    mongo.db().collection('shipping-methods').updateOne({ demo: true }, { $set: { enabled } })
  await offerCourier(false)
  onTestFinished(() => offerCourier(true).then(() => mongo.close()))

  const off = (method) => ({ ...before.shipping[method], enabled: false })
  const shipping = { ...before.shipping, pickup: off('pickup'), standard: off('standard') }
  const { body } = await save({ shipping: { ...shipping, express: off('express') } })
  expect(Object.values(body.error.fields)).toEqual(['Offer at least one way of delivery.'])

  await succeed(save({ shipping }))
  const last = await owner.post('/globals/settings', { shipping: { express: { enabled: false } } })
  expect(last.status).toBe(400)
})

test('a method without what it needs is not offered', async () => {
  const transfer = { ...before.payment.transfer, enabled: true, clabe: '' }
  const { offeredPayments } = await succeed(save({ payment: { ...before.payment, transfer } }))
  expect(offeredPayments).toContain('in-store')
  expect(offeredPayments).not.toContain('transfer')
})

test('a test email says that it stayed in the local mailbox', async () => {
  const to = `${unique('shop')}@example.com`
  await succeed(save({ general: { ...before.general, email: to } }))
  expect(await succeed(owner.post('/staff/settings/test-email'))).toEqual({
    outcome: 'mailbox',
    to,
  })
  expect(await emailsTo(to)).toMatchObject([{ subject: 'Correo de prueba' }])
})
