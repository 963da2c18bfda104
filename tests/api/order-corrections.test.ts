import { afterAll, expect, test } from 'vitest'
import { shopUrl, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import {
  act,
  address,
  ask,
  buy,
  buyerOrder,
  correct,
  invoice,
  needsOf,
  newBuyer,
  received,
  staffOrder,
} from '../support/orders'
import { asOwner } from '../support/people'

const owner = await asOwner()
const { variantId } = await createProduct({ stock: null })
const { doc: courier } = await succeed(
  owner.post('/shipping-methods', {
    ...{ key: unique('courier-'), name: 'Mensajería de prueba', enabled: true },
    rates: [
      { postalCodes: '02860', price: 5000 },
      { postalCodes: '44100', price: 12_000 },
    ],
  }),
)
afterAll(() => owner.delete(`/shipping-methods/${courier.id}`))

const far = { postalCode: '44100', municipality: 'Guadalajara', state: 'JAL' }
const shipped = (to = address) =>
  buy(variantId, 1, {
    ...{ delivery: courier.key, payment: 'transfer' },
    ...{ address: to, postalCode: to.postalCode },
  })

test('a corrected email gets the order’s link and its customer, and the history keeps the old one', async () => {
  const customer = newBuyer()
  const order = await buy(variantId, 1, { customer })
  const before = await staffOrder(order)
  const { email } = newBuyer()

  const wrong = await correct(order, { customer: { email: 'sin-arroba' } })
  expect(wrong.body.error.fields).toHaveProperty(['customer.email'])
  const after = await succeed(correct(order, { customer: { email } }))

  expect(after.customer).toEqual({ ...before.customer, email })
  expect(after.customerId).not.toBe(before.customerId)
  expect(after.history.at(-1).was).toContain(customer.email)
  expect(JSON.stringify(await buyerOrder(order))).not.toContain(customer.email)
  expect((await waitForEmail(email, /Corregimos/)).links.join()).toContain(order.token)
  expect((await succeed(correct(order, { customer: { email } }))).history).toHaveLength(2)
})

test('a dearer address shows its difference and charges it, unless staff say not to', async () => {
  const [order, other] = [await shipped(), await shipped()]
  await succeed(act(order, 'pay'))

  const { items } = await succeed(
    owner.get(`/staff/orders/${order.number}/deliveries?postalCode=44100`),
  )
  expect(items[0]).toMatchObject({ key: courier.key, shipping: 12_000 })
  expect(await succeed(correct(order, { address: far }))).toMatchObject({
    address: { ...far, street: address.street },
    ...{ shipping: 12_000, balance: 7000, changes: [{ shippingDifference: 7000 }] },
  })
  expect(await succeed(correct(other, { address: far, reprice: false }))).toMatchObject({
    total: other.total,
    changes: [],
  })
})

test('a cheaper address lowers shipping only if staff say so, and one out of reach is refused', async () => {
  const order = await shipped({ ...address, ...far })

  const outOfReach = await correct(order, { address: { postalCode: '64000', state: 'NLE' } })
  expect(outOfReach.body.error.fields).toHaveProperty('delivery')
  expect((await succeed(correct(order, { address }))).shipping).toBe(12_000)
  expect(await succeed(correct(order, { delivery: 'pickup', reprice: true }))).toMatchObject({
    ...{ shipping: 0, address: null, total: 50_000 },
  })
})

test('an address is corrected until it ships, and a refusal keeps none of the request', async () => {
  const order = await shipped()
  await succeed(act(order, 'pay'))
  await succeed(act(order, 'ship', { carrier: 'Mensajería' }))

  const late = await correct(order, { customer: { name: 'Otra' }, address: { street: 'Otra' } })

  expect(late.body.error.code).toBe('not_allowed')
  expect((await staffOrder(order)).customer.name).toBe('Clienta de prueba')
})

test('a deadline is a moment or a whole day of the shop, within a year, of an unpaid order', async () => {
  const order = await buy(variantId)
  const day = new Date(Date.now() + 9 * 86_400_000).toISOString().slice(0, 10)

  const { payBy } = await succeed(correct(order, { payBy: day }))
  expect(Date.parse(payBy)).toBe(Date.parse(`${day}T23:59:59-06:00`))
  for (const payBy of ['2020-01-01', '2999-01-01', 'mañana'])
    expect((await correct(order, { payBy })).body.error.fields).toHaveProperty('payBy')
  await succeed(act(order, 'pay'))
  expect((await correct(order, { payBy: new Date(Date.now() + 1e6) })).status).toBe(409)
})

test('a buyer asks for her invoice later, and downloads its files once it is issued', async () => {
  const order = await received([{ variantId, quantity: 1 }])
  const put = (kind, text) =>
    owner.send('PUT', `/staff/orders/${order.number}/invoice/${kind}`, new Blob([text]))
  const xml = '\ufeff<?xml version="1.0"?>\r\n<cfdi:Comprobante Version="4.0" Nombre="PEÑA"/>'

  const wrong = await ask(order, 'invoice', { invoice: { ...invoice, rfc: 'ABC' } })
  expect(wrong.body.error.fields).toHaveProperty(['invoice.rfc'])
  await succeed(ask(order, 'invoice', { invoice }))
  expect(await needsOf(order)).toEqual(['invoice'])

  expect((await put('xml', '%PDF-1.7')).body.error.fields).toHaveProperty('xml')
  expect((await put('pdf', '<html>')).body.error.fields).toHaveProperty('pdf')
  for (const text of ['%PDF-1.7 first', '%PDF-1.7 second']) await succeed(put('pdf', text))
  await succeed(put('xml', xml))
  expect((await buyerOrder(order)).files).toEqual([])

  const stale = await act(order, 'invoiced', { seenInvoice: { ...invoice, use: 'G01' } })
  expect(stale.body.error.code).toBe('edited_meanwhile')
  await succeed(act(order, 'invoiced', { seenInvoice: invoice }))
  await waitForEmail(order.email, /está lista/)
  const { files } = await buyerOrder(order)
  const [pdfFile, xmlFile] = await Promise.all(files.map(({ url }) => fetch(shopUrl + url)))
  expect(await pdfFile.text()).toBe('%PDF-1.7 second')
  expect(Buffer.from(await xmlFile.arrayBuffer())).toEqual(Buffer.from(xml))
  expect(xmlFile.headers.get('Content-Disposition')).toMatch(/^attachment.*\d\.xml"$/)
  expect(await needsOf(order)).toEqual([])
  expect((await ask(order, 'invoice', { invoice: { ...invoice, use: 'G01' } })).status).toBe(409)

  const corrected = await succeed(correct(order, { invoice: { use: 'G01' } }))
  expect(corrected).toMatchObject({ invoicedAt: null, files: [] })
  expect((await visitor.get(files[0].url.slice(4))).status).toBe(404)
  expect((await succeed(correct(order, { invoice: null }))).invoice).toBeNull()
})
