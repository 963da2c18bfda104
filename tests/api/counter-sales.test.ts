import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { emailsTo, waitForEmail } from '../support/mail'
import {
  act,
  buyerOrder,
  createDiscount,
  createLink,
  newBuyer,
  staffOrder,
} from '../support/orders'
import { asNew, asOwner } from '../support/people'

const hem = {
  variantId: 'custom-1',
  quantity: 2,
  custom: { name: '<b>Bastilla</b>', price: 75_00 },
}
const one = async (changes = {}) => ({
  variantId: (await createProduct()).variantId,
  quantity: 1,
  ...changes,
})
const problems = ({ body }) => Object.keys(body.error.fields)
const ticketOf = async ({ number }, query = '') =>
  succeed((await asOwner()).get(`/staff/orders/${number}/ticket${query}`))

test('a whole barcode or SKU finds its variant, and a part of one finds nothing', async () => {
  const [sku, upc] = [unique('Sku-'), String(Date.now()).slice(-12)]
  const { variantId } = await createProduct({
    visible: false,
    variants: [{ price: 100, sku, barcode: upc }],
  })
  async function scan(code) {
    const { items } = await succeed(
      (await asOwner()).get(`/staff/sales/products?code=${encodeURIComponent(code)}`),
    )
    return items.flatMap(({ variants }) => variants.map(({ id }) => id))
  }
  for (const code of [sku, ` ${sku.toUpperCase()}\n`, upc, `0${upc}`])
    expect(await scan(code), code).toEqual([variantId])
  for (const code of [sku.slice(0, -1), upc.slice(1), ' ', '.*'])
    expect(await scan(code), code).toEqual([])
})

test('manual discounts come off what a code leaves, and Activity says who gave them', async () => {
  const { code } = await createDiscount()
  const lines = [await one({ discount: { amount: 50_00 } }), await one()]
  const sale = await succeed(
    submitSale(await saleBody(lines, { discountCode: code, discount: { percent: 20 } })),
  )

  expect((await staffOrder(sale)).lines.map(({ total }) => total)).toEqual([320_00, 360_00])
  const owner = await asOwner()
  expect((await succeed(owner.get('/staff/activity?kind=discount'))).items[0]).toMatchObject({
    ...{ by: owner.email, subject: String(sale.number) },
    changes: [{ what: 'manual', from: 1000_00, to: 220_00 }],
  })
})

test('staff keep to their limit on every line, in a sale and in a link', async () => {
  const staff = await asNew('staff')
  const [line, other] = [await one(), await one({ quantity: 5 })]
  const send = async (lines, changes?) =>
    submitSale(await saleBody(lines, changes), randomUUID(), staff)
  const tooMuch = [{ ...line, discount: { amount: 51_00 } }, other]

  expect(problems(await send(tooMuch))).toEqual(['discount'])
  expect(
    problems(await send([{ ...line, discount: { percent: 6 } }], { discount: { percent: 6 } })),
  ).toEqual(['discount'])
  const link = { lines: tooMuch, expectedTotal: 2949_00 }
  expect(
    problems(await staff.post('/staff/payment-links', link, { 'Idempotency-Key': unique() })),
  ).toEqual(['discount'])
  expect(await succeed(staff.post('/staff/sales/quote', { lines: tooMuch }))).toMatchObject({
    discountLimit: 10,
    isPastLimit: true,
  })
  expect((await send([line], { discount: { percent: 10 } })).body.total).toBe(450_00)
})

test('a shopper can give herself neither a discount nor an item', async () => {
  const cart = { lines: [await one({ discount: { percent: 90 } }), hem], discount: { percent: 90 } }
  expect(await succeed(visitor.post('/shop/quote', cart))).toMatchObject({
    total: 500_00,
    unavailable: ['custom-1'],
  })
})

test('a custom item is sold, returned, taken back and paid late like any line', async () => {
  const line = await one()
  const sale = await succeed(submitSale(await saleBody([hem, line])))
  expect(sale.total).toBe(650_00)
  const remove = [{ variantId: hem.variantId, quantity: 1 }]
  expect((await succeed(act(sale, 'changes', { remove }))).balance).toBe(-75_00)
  expect((await succeed(act(sale, 'changes/undo'))).balance).toBe(0)
  expect(await stockOf(line.variantId)).toEqual({ quantity: 4, moved: 4 })

  const link = await createLink(null, {
    lines: [hem],
    discount: { amount: 10_00 },
    expectedTotal: 140_00,
  })
  await succeed(act(link, 'cancel'))
  expect(await succeed(act(link, 'pay'))).toMatchObject({ status: 'processing', balance: 0 })
})

test('a custom item can’t stand for a variant, or share its id with another', async () => {
  const quote = async (lines) => (await asOwner()).post('/staff/sales/quote', { lines })
  expect(problems(await quote([await one({ custom: hem.custom })]))).toEqual(['lines.0.variantId'])
  expect(problems(await quote([hem, hem]))).toEqual(['lines'])
})

test.each([
  [{ payments: [{ tender: 'cash', amount: 499_99 }] }, 'payments'],
  [{ payments: [1, 2].map(() => ({ tender: 'cash', amount: 250_00 })) }, 'payments'],
  [{ payments: [{ tender: 'cash', amount: 500_00 }], paid: false, handedOver: false }, 'payments'],
  [{ cashReceived: 499_00 }, 'cashReceived'],
  [{ cashReceived: 500_00, tender: 'terminal' }, 'cashReceived'],
])('%j is refused', async (changes, field) => {
  expect(problems(await submitSale(await saleBody([await one()], changes)))).toEqual([field])
})

const SPLIT = {
  tender: null,
  payments: [
    { tender: 'terminal', amount: 300_00 },
    { tender: 'cash', amount: 200_00 },
  ],
}

test('a sale that is handed over sends its ticket, in the customer’s language, and nothing else', async () => {
  const [customer, product] = [newBuyer(), await createProduct()]
  const sale = await sell(product.variantId, {
    ...SPLIT,
    cashReceived: 500_00,
    customer,
    locale: 'en',
  })

  const { text, links } = await waitForEmail(customer.email, /^Receipt/)
  expect(links).toEqual([expect.stringMatching(`/en/orders/${sale.token}#factura$`)])
  for (const said of [product.name.en, 'Change: MX$300.00', 'MX$68.97'])
    expect(text).toContain(said)
  expect(await emailsTo(customer.email)).toHaveLength(1)
  const about = `/mailbox?where[subject][contains]=%23${sale.number}`
  expect((await succeed((await asOwner()).get(about))).totalDocs).toBe(1)

  const ticket = await ticketOf(sale, '?language=es')
  expect(ticket.payments.map(({ value }) => value)).toEqual([
    '$300.00',
    '$200.00',
    '$500.00',
    '$300.00',
  ])
  expect(ticket.message).toContain(`1 × ${product.name.es}: $500.00`)
  expect(ticket.message).toContain(`/es/orders/${sale.token}#factura`)
})

test('a split payment for goods that stay is told as one', async () => {
  const customer = newBuyer()
  await sell((await one()).variantId, { ...SPLIT, customer, handedOver: false })
  expect((await waitForEmail(customer.email)).text).toContain('Recibimos tu pago de $500.00')
  expect(await emailsTo(customer.email)).toHaveLength(1)
})

test('a ticket goes to any address, as text, and says when its sale was cancelled', async () => {
  const { email } = newBuyer()
  const sale = await succeed(submitSale(await saleBody([hem])))
  await succeed(act(sale, 'ticket', { email, language: 'en' }))

  expect((await waitForEmail(email, /^Receipt/)).html).toContain('&lt;b&gt;Bastilla')
  expect((await buyerOrder(sale)).customer.email).toBeNull()
  expect(problems(await act(sale, 'ticket', { email: 'nadie' }))).toEqual(['email'])
  await succeed(act(sale, 'void'))
  expect(await ticketOf(sale)).toMatchObject({
    title: expect.stringContaining('cancelada'),
    link: { label: 'Consulta tu compra' },
  })
})

test('a ticket has an apartado’s date, and the code of the credit that was given', async () => {
  const { variantId } = await one()
  const deposit = { paid: false, handedOver: false, deposit: 100_00, customer: newBuyer() }
  expect((await ticketOf(await sell(variantId, deposit))).message).toMatch(
    /Tienes hasta el .+ para pagar el resto/,
  )

  const sale = await sell(variantId)
  await succeed(act(sale, 'changes', { remove: [{ variantId, quantity: 1 }] }))
  const { credits } = await succeed(act(sale, 'credit', { amount: 120_00 }))
  const { message } = await ticketOf(sale)
  expect(message).toContain('Devuelto en saldo a favor: $120.00')
  expect(message).toContain(credits[0].code)
  expect(message).not.toContain('Devuelto:')
})
