import { expect, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { sell } from '../support/counter'
import { waitForEmail } from '../support/mail'
import {
  act,
  ask,
  buy,
  buyerOrder,
  creditOf,
  newBuyer,
  orderBody,
  received,
  sellGiftCard,
  staffOrder,
  submitOrder,
} from '../support/orders'
import { atProvider, check, orderBy, runExpiry } from '../support/payments'
import { asNew, asOwner } from '../support/people'

const owner = await asOwner()
const { variantId } = await createProduct({ stock: null })
const holds = (balance) => ({ balance, moved: balance })
const paying = ({ code }, amount) => ({ giftCard: { code, amount } })
const checkCard = (giftCard) => visitor.post('/shop/gift-cards/check', { giftCard })

test('a card is sold at the counter, emailed, and found however its code is copied', async () => {
  const { email } = newBuyer()
  const card = await sellGiftCard(30_000, { email, tender: 'terminal' })

  expect(card.movements).toMatchObject([{ reason: 'sold', delta: 30_000, tender: 'terminal' }])
  expect((await waitForEmail(email)).text).toContain(card.code)
  const typed = ` ${card.code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}\u200b`
  expect(await succeed(checkCard(typed))).toEqual({
    code: card.code,
    balance: 30_000,
    currency: 'MXN',
  })
  expect((await checkCard(card.ending)).body.error.code).toBe('gift_card_unavailable')
  const { items } = await succeed(owner.get(`/staff/gift-cards?q=${card.ending}`))
  expect(items.map(({ id }) => id)).toContain(card.id)
})

test('it is a tender: the total and its IVA stay, and the provider is asked for the rest', async () => {
  const card = await sellGiftCard(30_000)
  const order = await buy(variantId, 1, { payment: 'card', ...paying(card, 30_000) })
  await atProvider(order.paymentUrl, 'pay')

  expect(await check(order)).toMatchObject({ total: 50_000, discount: 0, tax: 6897, balance: 0 })
  expect((await staffOrder(order)).payments).toMatchObject([
    { method: 'card', amount: 20_000 },
    { tender: 'credit', amount: 30_000 },
  ])
  expect(await creditOf(card)).toEqual(holds(0))

  await succeed(act(order, 'refund', { amount: 45_000 }))
  expect(await creditOf(card)).toEqual(holds(25_000))
  expect((await atProvider(order.paymentUrl, 'show')).refunds).toMatchObject([{ amount: 20_000 }])
})

test('it pays a whole order with no method, online and at the counter, and never more', async () => {
  const card = await sellGiftCard(120_000)
  const body = await orderBody([{ variantId, quantity: 1 }], { payment: undefined })
  expect((await submitOrder({ ...body, ...paying(card, 50_001) })).status).toBe(400)

  const online = await succeed(submitOrder({ ...body, ...paying(card, 50_000) }))
  const atCounter = await sell(variantId, { tender: undefined, ...paying(card, 50_000) })
  const split = await sell(variantId, paying(card, 20_000))

  expect(await buyerOrder(online)).toMatchObject({ paymentStatus: 'paid', paidWith: 'credit' })
  expect(await buyerOrder(atCounter)).toMatchObject({ status: 'delivered', isNameless: true })
  expect((await staffOrder(split)).payments.map(({ tender }) => tender)).toEqual(['credit', 'cash'])
  expect(await creditOf(card)).toEqual(holds(0))
})

test('several people spending one card succeed once, and the others take no stock', async () => {
  const card = await sellGiftCard(30_000)
  const products = await Promise.all([1, 2, 3, 4].map(() => createProduct()))
  const bodies = await Promise.all(
    products.map(({ variantId }) => orderBody([{ variantId, quantity: 1 }], paying(card, 30_000))),
  )

  const answers = await Promise.all(bodies.map((body) => submitOrder(body)))

  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409, 409, 409])
  expect(await creditOf(card)).toEqual(holds(0))
  const levels = await Promise.all(products.map(({ variantId }) => stockOf(variantId)))
  expect(levels.map(({ quantity }) => quantity).toSorted()).toEqual([4, 5, 5, 5])
})

test('its part returns when the order expires or is cancelled, and late money reopens what is left', async () => {
  const card = await sellGiftCard(30_000)
  const lapsed = await orderBy('transfer', paying(card, 10_000))
  const cancelled = await orderBy('card')
  await succeed(ask(cancelled, 'gift-card', { giftCard: card.code }))
  expect(await buyerOrder(cancelled)).toMatchObject({ due: 30_000, neverExpires: false })
  expect((await waitForEmail(lapsed.email, /Recibimos tu pedido/)).text).toContain('$400.00')

  await runExpiry([lapsed])
  await succeed(ask(cancelled, 'cancel'))

  expect(await creditOf(card)).toEqual(holds(30_000))
  expect(await staffOrder(lapsed)).toMatchObject({ paymentStatus: 'expired', refundDue: 0 })
  expect((await waitForEmail(lapsed.email, /Venció/)).text).toContain('volvió a su código')
  expect(await succeed(act(lapsed, 'pay', { amount: 40_000 }))).toMatchObject({
    status: 'processing',
    due: 10_000,
  })
})

test('staff give store credit for a return, once and no more than is owed', async () => {
  const order = await received([{ variantId, quantity: 2 }])
  const staff = await asNew('staff')
  const credit = (body?) => staff.post(`/staff/orders/${order.number}/credit`, body)
  expect((await credit()).status).toBe(409)
  await succeed(act(order, 'changes', { remove: [{ variantId, quantity: 1 }] }))
  expect((await credit({ amount: 50_001 })).body.error.fields).toHaveProperty('amount')

  const answers = await Promise.all([credit(), credit()])

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])
  const { credits, balance } = await buyerOrder(order)
  expect([credits, balance]).toMatchObject([[{ balance: 50_000 }], 0])
  expect((await waitForEmail(order.email, /saldo/)).text).toContain(credits[0].code)
  const next = await buy(variantId, 1, paying(credits[0], 50_000))
  expect((await buyerOrder(next)).paymentStatus).toBe('paid')
})

test('a cancelled card pays no more, and a refund onto it becomes new credit', async () => {
  const card = await sellGiftCard(80_000)
  const order = await buy(variantId, 1, paying(card, 50_000))

  await succeed(owner.post(`/staff/gift-cards/${card.id}/cancel`, { tender: 'cash' }))

  expect((await checkCard(card.code)).status).toBe(409)
  const { credits } = await succeed(act(order, 'refund', { amount: 50_000 }))
  expect(credits).toMatchObject([{ balance: 50_000 }])
  expect(await creditOf(card)).toEqual(holds(0))
})

test('credit that was given by mistake is owed again once it is cancelled', async () => {
  const order = await received([{ variantId, quantity: 2 }])
  await succeed(act(order, 'changes', { remove: [{ variantId, quantity: 1 }] }))
  const [{ giftCard }] = (await succeed(act(order, 'credit'))).refunds

  await succeed(owner.post(`/staff/gift-cards/${giftCard}/cancel`))

  expect(await staffOrder(order)).toMatchObject({
    refundDue: 50_000,
    amountCredited: 0,
    credits: [],
  })
  expect(await creditOf({ id: giftCard })).toEqual(holds(0))
})

test('a new code keeps the balance, and the old one stops working', async () => {
  const card = await sellGiftCard(30_000)
  const { code } = await succeed(owner.post(`/staff/gift-cards/${card.id}/recode`))
  expect((await checkCard(card.code)).status).toBe(409)
  expect((await succeed(checkCard(code))).balance).toBe(30_000)
})
