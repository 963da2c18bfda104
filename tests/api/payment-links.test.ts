import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { succeed } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import {
  act,
  address,
  ask,
  buyerOrder,
  createDiscount,
  createLink,
  needsOf,
  newBuyer,
  sellGiftCard,
  staffOrder,
} from '../support/orders'
import { atProvider, check, payAgain, runExpiry } from '../support/payments'

const claim = (link, changes = {}) =>
  ask(link, 'claim', {
    ...{ customer: newBuyer(), delivery: 'pickup', payment: 'in-store', expectedTotal: link.total },
    ...changes,
  })

test('a link holds its goods at their price, and its buyer chooses the rest', async () => {
  const product = await createProduct({ visible: false })
  const { code } = await createDiscount()
  const [key, terms] = [randomUUID(), { discountCode: code, expectedTotal: 45_000 }]
  const link = await createLink(product.variantId, terms, key)
  expect((await createLink(product.variantId, terms, key)).number).toBe(link.number)
  expect(link.message).toContain(link.url)
  expect((await stockOf(product.variantId)).quantity).toBe(4)
  expect(await buyerOrder(link)).toMatchObject({ awaitsBuyer: true, isNameless: true })
  expect(await needsOf(link)).toEqual([])
  expect((await payAgain(link, 'card')).status).toBe(400)

  const quote = await succeed(ask(link, 'quote', { delivery: 'standard', postalCode: '02860' }))
  expect(quote).toMatchObject({
    total: 54_900,
    paymentMethods: expect.not.arrayContaining(['in-store']),
  })
  const customer = newBuyer()
  const details = { customer, delivery: 'standard', address, payment: 'card', locale: 'en' }
  expect((await claim(link, details)).body.error).toMatchObject({
    code: 'price_changed',
    total: 54_900,
  })
  const atPickup = await claim(link, { ...details, payment: 'in-store', expectedTotal: 54_900 })
  expect(atPickup.body.error.fields).toHaveProperty('payment')

  const { paymentUrl } = await succeed(claim(link, { ...details, expectedTotal: 54_900 }))
  await atProvider(paymentUrl, 'pay')
  await check(link)

  expect(await staffOrder(link)).toMatchObject({
    ...{ paymentStatus: 'paid', amountPaid: 54_900, channel: 'whatsapp', address },
    ...{ customer: { email: customer.email }, customerId: expect.any(String), isNameless: false },
  })
  await waitForEmail(customer.email, /We received your order/)
})

test('two people who open one link can’t both take it', async () => {
  const link = await createLink((await createProduct()).variantId)
  const answers = await Promise.all([claim(link), claim(link)])
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])
})

test.each([
  ['a deposit', 20_000, 39_900],
  ['its whole price', 50_000, 9900],
])(
  'one with %s recorded still takes its buyer’s details, and asks for the rest',
  async (_name, amount, rest) => {
    const link = await createLink((await createProduct()).variantId)
    const { awaitsBuyer, payBy } = await succeed(act(link, 'pay', { amount }))
    expect(awaitsBuyer).toBe(true)
    expect(Date.parse(payBy ?? '2999-01-01') - Date.now()).toBeGreaterThan(29 * 86_400_000)

    await succeed(
      claim(link, { delivery: 'standard', address, payment: 'card', expectedTotal: 59_900 }),
    )

    expect(await staffOrder(link)).toMatchObject({
      due: rest,
      payments: [{ amount }, { amount: rest, state: 'open' }],
    })
  },
)

test('a gift card pays for one', async () => {
  const link = await createLink((await createProduct()).variantId)
  const { code } = await sellGiftCard(50_000)
  await succeed(claim(link, { payment: undefined, giftCard: { code, amount: 50_000 } }))
  expect((await buyerOrder(link)).paymentStatus).toBe('paid')
})

test('one that nobody opens gives its goods back at its deadline', async () => {
  const { variantId } = await createProduct()
  const link = await createLink(variantId)

  await runExpiry([link])

  expect(await buyerOrder(link)).toMatchObject({ paymentStatus: 'expired', awaitsBuyer: false })
  expect((await stockOf(variantId)).quantity).toBe(5)
  expect((await claim(link)).status).toBe(409)
})
