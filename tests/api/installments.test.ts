import { afterEach, describe, expect, onTestFinished, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { waitForEmail } from '../support/mail'
import { createDiscount, staffOrder } from '../support/orders'
import { check, offerInstallments, orderBy } from '../support/payments'
import { asOwner } from '../support/people'

const owner = await asOwner()
const offer = async () => (await succeed(visitor.get('/shop/site'))).installments
const offeredAt = async (method, price, more?) =>
  (await (await orderBy(method, { price, ...more })).at('show')).offersMonths

afterEach(() => offerInstallments(false))

test('a shop promises none, and asks for none, until its owner turns them on', async () => {
  expect(await offer()).toBeNull()
  expect([await offeredAt('card', 5_000_00), await offeredAt('mercado-pago', 5_000_00)]).toEqual([
    null,
    null,
  ])
})

describe.each([
  { method: 'card', yes: true, no: false },
  { method: 'mercado-pago', yes: [3, 6], no: [] },
])('$method', ({ method, yes, no }) => {
  test('offers them from the minimum, by what is left after a discount', async () => {
    await offerInstallments(true, { installmentMonths: '6' })
    const { code: discountCode } = await createDiscount()

    expect(await offeredAt(method, 1_000_00)).toEqual(yes)
    expect(await offeredAt(method, 999_99)).toEqual(no)
    expect(await offeredAt(method, 1_000_00, { discountCode })).toEqual(no)
  })

  test('records the plan that was chosen', async () => {
    await offerInstallments(true)
    const order = await orderBy(method, { price: 1_190_00 })
    await order.at('pay', { months: 3 })

    expect(await check(order)).toMatchObject({ paymentStatus: 'paid', months: 3 })
    expect((await staffOrder(order)).payments).toMatchObject([{ months: 3, amount: 1_190_00 }])
    expect((await waitForEmail(order.email, /Confirmamos/)).text).toContain('3 meses sin intereses')
  })
})

test('months with interest that the buyer pays are no plan of the shop’s, and no wrong amount', async () => {
  const order = await orderBy('mercado-pago')
  await order.at('pay', { months: 6, withInterest: true })
  expect(await check(order)).toMatchObject({ amountPaid: order.total, months: null })
})

test('pages are told only of the methods that checkout has, and of none in dollars', async () => {
  const save = (changes) => succeed(owner.patch('/staff/settings', changes))
  onTestFinished(() => save({ general: { currency: 'MXN' }, payment: { card: { enabled: true } } }))
  await offerInstallments(true)
  expect(await offer()).toMatchObject({
    plans: [{ months: 3, from: 1_000_00 }],
    methods: ['card', 'mercado-pago'],
  })

  await save({ payment: { card: { enabled: false } } })
  expect((await offer()).methods).toEqual(['mercado-pago'])
  await save({ general: { currency: 'USD' }, payment: { card: { enabled: true } } })
  expect(await offer()).toBeNull()
  expect(await offeredAt('card', 5_000_00)).toBeNull()
})

test('pages allow for what a promotion without a code could take off', async () => {
  await offerInstallments(true)
  const { id } = await createDiscount({ code: null, name: 'Meses', percent: 50 })
  onTestFinished(() => succeed(owner.delete(`/discounts/${id}`)))
  expect((await offer()).plans[0].fromPrice).toBe(2_000_00)
})
