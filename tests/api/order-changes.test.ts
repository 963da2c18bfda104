import fc from 'fast-check'
import { expect, test } from 'vitest'
import { succeed } from '../support/api'
import { createProduct, createSized, stockOf } from '../support/catalog'
import { sell } from '../support/counter'
import { waitForEmail } from '../support/mail'
import {
  act,
  address,
  ask,
  buy,
  buyerOrder,
  correct,
  createDiscount,
  creditOf,
  needsOf,
  orderBody,
  received,
  sellGiftCard,
  staffOrder,
  submitOrder,
} from '../support/orders'
import {
  atProvider,
  attemptsAt,
  check,
  orderBy,
  payAgain,
  runReconciliation,
} from '../support/payments'
import { asNew, asOwner } from '../support/people'

const units = (variantId, quantity = 1, more = {}) => ({ variantId, quantity, ...more })
const change = (order, body) => act(order, 'changes', body)
const level = (quantity) => ({ quantity, moved: quantity })
const total = (rows) => rows.reduce((sum, { amount }) => sum + amount, 0)

test('a return gives back what was paid for the piece, and its preview moves nothing', async () => {
  const [blouse, vase] = [await createProduct(), await createProduct({ price: 30_000 })]
  const { code } = await createDiscount()
  const lines = [units(blouse.variantId, 2), units(vase.variantId)]
  const order = await received(lines, { discountCode: code, locale: 'en' })
  const body = { remove: [units(blouse.variantId, 1, { reason: 'size' })], note: 'Sin etiqueta' }
  const after = { total: 72_000, balance: -45_000, refundDue: 45_000 }

  expect(await succeed(act(order, 'changes/preview', body))).toMatchObject(after)
  expect(await staffOrder(order)).toMatchObject({ total: 117_000, balance: 0, changes: [] })
  expect(await stockOf(blouse.variantId)).toEqual(level(3))

  const staff = await asNew('staff')
  const changed = await succeed(staff.post(`/staff/orders/${order.number}/changes`, body))
  expect(changed).toMatchObject({
    ...after,
    changes: [{ by: staff.email, removed: [{ quantity: 1, total: 45_000, reason: 'size' }] }],
  })
  expect(await stockOf(blouse.variantId)).toEqual(level(4))
  expect(await needsOf(order)).toEqual(['attention'])
  expect(JSON.stringify(await buyerOrder(order))).not.toMatch(/etiqueta|staff/)
  const { text } = await waitForEmail(order.email, /has changed/)
  expect(text).toContain(`1 × ${blouse.name.en}`)
  expect(text).toMatch(/We owe you (MX)?\$450\.00/)

  const refunded = await succeed(act(order, 'refund', { amount: 45_000, tender: 'cash' }))
  expect(refunded).toMatchObject({ balance: 0, due: 0, refunds: [{ tender: 'cash' }] })
  expect(await needsOf(order)).toEqual([])
})

test('another size costs nothing, and its parcel waits under To ship until it leaves', async () => {
  const dress = await createSized()
  const { code } = await createDiscount()
  const terms = { discountCode: code, delivery: 'standard', payment: 'transfer', address }
  const order = await received([units(dress.m)], terms)

  const body = { remove: [units(dress.m)], add: [units(dress.l)], sendLater: true }
  expect(await succeed(change(order, body))).toMatchObject({
    ...{ total: order.total, balance: 0, paymentStatus: 'paid', status: 'delivered' },
    lines: [{ variantId: dress.l, total: 45_000 }],
    toSend: [units(dress.l)],
  })
  expect([await stockOf(dress.m), await stockOf(dress.l)]).toEqual([level(5), level(4)])
  expect(await needsOf(order)).toEqual(['ship'])
  await succeed(correct(order, { address: { street: 'Otra' } }))

  await succeed(act(order, 'ship', { carrier: 'Mensajería', tracking: 'CAMBIO-1' }))
  expect(await needsOf(order)).toEqual([])
  expect((await waitForEmail(order.email, /cambio de tu pedido/)).text).toContain('CAMBIO-1')
  expect((await correct(order, { address: { street: 'Tercera' } })).status).toBe(409)
  expect((await succeed(act(order, 'deliver'))).history.at(-1).move).toBe('replacement-delivered')
})

test('shipping is refunded only when staff say so, and a whole return leaves no lines', async () => {
  const { variantId } = await createProduct()
  const terms = { delivery: 'standard', payment: 'transfer', address }
  const order = await received([units(variantId)], terms)

  const returned = await succeed(change(order, { remove: [units(variantId)] }))
  expect(returned).toMatchObject({ lines: [], total: 9900, balance: -50_000 })
  expect(await succeed(change(order, { refundShipping: true }))).toMatchObject({ total: 0 })
  expect(await succeed(act(order, 'refund', { amount: order.total }))).toMatchObject({
    paymentStatus: 'refunded',
    balance: 0,
  })
})

test('a change that is short of one piece changes nothing', async () => {
  const dress = await createSized({ stock: 1 })
  const order = await received([units(dress.m)])

  const { status, body } = await change(order, {
    remove: [units(dress.m)],
    add: [units(dress.s), units(dress.l, 2)],
  })

  expect([status, body.error.shortages]).toEqual([409, [{ variantId: dress.l, available: 1 }]])
  expect(await staffOrder(order)).toMatchObject({ changes: [], lines: [{ variantId: dress.m }] })
  expect([await stockOf(dress.s), await stockOf(dress.m)]).toEqual([level(1), level(0)])
})

test.each([
  ['the only piece', 1, {}],
  ['one of two, each from the order as they saw it', 2, { seenChanges: 0 }],
])('several people returning %s succeed once', async (_name, bought, seen) => {
  const { variantId } = await createProduct()
  const order = await received([units(variantId, bought)])

  const answers = await Promise.all(
    [1, 2, 3].map(() => change(order, { remove: [units(variantId)], ...seen })),
  )

  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
  expect((await staffOrder(order)).balance).toBe(-50_000)
  expect(await stockOf(variantId)).toEqual(level(5 - bought + 1))
})

test('a damaged piece stays off the shelf when the order is later cancelled', async () => {
  const { variantId } = await createProduct()
  const order = await buy(variantId, 3)
  await succeed(change(order, { remove: [units(variantId, 1, { restock: false })] }))
  await succeed(act(order, 'cancel'))
  expect(await stockOf(variantId)).toEqual(level(4))
})

test('a mistaken change is undone at the old prices, once, and stays in the history', async () => {
  const dress = await createSized({ prices: { l: 70_000 } })
  const { code } = await createDiscount({ percent: 15 })
  const order = await received([units(dress.s), units(dress.m, 2)], { discountCode: code })
  const remove = [units(dress.s), units(dress.m, 1, { restock: false })]
  await succeed(change(order, { remove, add: [units(dress.l)] }))

  const undone = await succeed(act(order, 'changes/undo'))

  expect(undone).toMatchObject({ total: order.total, balance: 0, mayUndoChange: false })
  expect([undone.changes.length, undone.lines.length]).toEqual([2, 2])
  const levels = await Promise.all([dress.s, dress.m, dress.l].map(stockOf))
  expect(levels).toEqual([level(4), level(3), level(5)])
  expect((await act(order, 'changes/undo')).status).toBe(409)
})

test('undoing takes off the piece that came, where its variant is there at two prices', async () => {
  const dress = await createSized()
  const { code } = await createDiscount()
  const order = await received([units(dress.s), units(dress.m)], { discountCode: code })
  const before = await succeed(change(order, { add: [units(dress.m)] }))
  await succeed(change(order, { remove: [units(dress.s)], add: [units(dress.m)] }))

  expect((await succeed(act(order, 'changes/undo'))).total).toBe(before.total)
})

test('a refund that an owner settles otherwise is no longer promised', async () => {
  const { variantId } = await createProduct()
  const order = await received([units(variantId, 2)])
  await succeed(change(order, { remove: [units(variantId)] }))
  expect((await buyerOrder(order)).owed).toBe(50_000)
  await succeed(act(order, 'resolve'))
  expect((await buyerOrder(order)).owed).toBe(0)
})

test('a dearer exchange leaves a difference, which a provider is asked for alone', async () => {
  const dress = await createSized({ prices: { l: 65_000 } })
  const order = await received([units(dress.m)])

  const changed = await succeed(change(order, { remove: [units(dress.m)], add: [units(dress.l)] }))
  expect(changed).toMatchObject({ due: 15_000, paymentStatus: 'partly-paid', neverExpires: true })
  expect(await needsOf(order)).toEqual(['collect'])

  const { paymentUrl } = await succeed(payAgain(order, 'card'))
  await atProvider(paymentUrl, 'pay')
  await check(order)
  expect(await staffOrder(order)).toMatchObject({
    ...{ status: 'delivered', paymentStatus: 'paid', payment: 'in-store', balance: 0 },
    payments: [{ amount: 50_000 }, { amount: 15_000, method: 'card' }],
  })
})

test('a refund that was a gift is never asked back', async () => {
  const { variantId } = await createProduct()
  const order = await received([units(variantId)])
  await succeed(act(order, 'refund', { amount: 5000 }))

  expect(await buyerOrder(order)).toMatchObject({ due: 0, paymentMethods: [], payBy: null })
  expect((await act(order, 'pay')).status).toBe(409)
  expect(await succeed(change(order, { add: [units(variantId)] }))).toMatchObject({ due: 50_000 })
})

test.each([
  ['grew', (id) => ({ add: [units(id)] }), { balance: 50_000, paymentStatus: 'partly-paid' }],
  ['shrank', (id) => ({ remove: [units(id)] }), { balance: -50_000, refundDue: 50_000 }],
])('a webhook for the old amount of an order that %s is recorded', async (_name, body, after) => {
  const { variantId } = await createProduct()
  const order = await buy(variantId, 2, { payment: 'card' })
  await atProvider(order.paymentUrl, 'hold')
  await atProvider(order.paymentUrl, 'pay')
  await succeed(change(order, body(variantId)))

  await atProvider(order.paymentUrl, 'send', { times: 2 })

  expect(await staffOrder(order)).toMatchObject({ ...after, amountPaid: 100_000 })
})

test('a change closes the page that asks for the old amount, and the next asks for the new', async () => {
  const [card, paypal] = [await orderBy('card'), await orderBy('paypal')]
  for (const order of [card, paypal])
    await succeed(change(order, { add: [units(order.variantId)] }))
  await runReconciliation([card, paypal])

  expect((await attemptsAt('stripe', card)).map(({ status }) => status)).toEqual(['expired'])
  await succeed(payAgain(paypal, 'paypal'))
  expect((await staffOrder(paypal)).payments).toMatchObject([
    { state: 'closed', amount: 50_000 },
    { state: 'open', amount: 100_000 },
  ])
})

test('PayPal is not charged an approved amount that is now too much', async () => {
  const { variantId } = await createProduct()
  const order = await buy(variantId, 2, { payment: 'paypal' })
  await atProvider(order.paymentUrl, 'hold')
  await succeed(change(order, { remove: [units(variantId)] }))
  await atProvider(order.paymentUrl, 'pay')
  await atProvider(order.paymentUrl, 'send')

  expect(await check(order)).toMatchObject({ amountPaid: 0, due: 50_000 })
})

test('a mistaken sale is voided in one step, and only an admin’s returns its money', async () => {
  const { variantId } = await createProduct()
  const [first, second] = [await sell(variantId, { tender: 'terminal' }), await sell(variantId)]

  expect(await succeed(act(first, 'void'))).toMatchObject({
    ...{ status: 'cancelled', paymentStatus: 'refunded', balance: 0 },
    refunds: [{ amount: 50_000, tender: 'terminal', state: 'done' }],
  })
  const staff = await asNew('staff')
  expect(await succeed(staff.post(`/staff/orders/${second.number}/void`))).toMatchObject({
    ...{ status: 'cancelled', refundDue: 50_000, refunds: [] },
  })
  expect(await stockOf(variantId)).toEqual(level(5))
  expect((await act(first, 'void')).status).toBe(409)
  expect((await act(await received([units(variantId)]), 'void')).status).toBe(409)
})

test('a buyer asks for an exchange, staff answer, and recording it closes the request', async () => {
  const dress = await createSized()
  const request = { kind: 'exchange', reason: 'size', lines: [units(dress.m)], message: 'Una G' }
  expect((await ask(await buy(dress.m), 'return', request)).status).toBe(409)
  const order = await received([units(dress.m), units(dress.s)])

  const tooMany = await ask(order, 'return', { ...request, lines: [units(dress.m, 2)] })
  expect(tooMany.body.error.fields).toHaveProperty('lines')
  expect(await succeed(ask(order, 'return', request))).toMatchObject({ returnBy: null })
  expect((await ask(order, 'return', request)).status).toBe(409)
  expect(await needsOf(order)).toEqual(['returns'])
  expect(await stockOf(dress.m)).toEqual(level(3))
  const other = { remove: [units(dress.s)], add: [units(dress.l)] }
  expect((await succeed(change(order, other))).returnRequest.state).toBe('open')

  expect((await act(order, 'return', { accept: false })).body.error.fields).toHaveProperty('answer')
  await succeed(act(order, 'return', { accept: true, answer: 'Tráela el sábado' }))
  expect((await waitForEmail(order.email, /Aceptamos/)).text).toContain('Tráela el sábado')
  await succeed(change(order, { remove: [units(dress.m)], add: [units(dress.l)] }))
  expect((await buyerOrder(order)).returnRequest.state).toBe('done')
  expect(await needsOf(order)).toEqual([])
})

test('after any payments, changes, refunds and cancellations, stock and money equal their rows', async () => {
  const owner = await asOwner()
  const { code } = await createDiscount({ percent: 13 })
  const step = fc.record({
    action: fc.constantFrom(
      ...['pay', 'pay', 'part', 'card', 'change', 'change', 'change', 'return'],
      ...['refund', 'credit', 'deliver', 'cancel'],
    ),
    pick: fc.nat(1),
    size: fc.constantFrom('s', 'm', 'l'),
    other: fc.constantFrom('s', 'm', 'l'),
    restock: fc.boolean(),
    amount: fc.integer({ min: 1, max: 40_000 }),
  })
  const rounds = fc.array(fc.tuple(step, step), { minLength: 9, maxLength: 11 })
  const worked = new Set()

  await fc.assert(
    fc.asyncProperty(rounds, async (rounds) => {
      const dress = await createSized({ price: 33_333, prices: { l: 41_001 }, stock: 7 })
      const card = await sellGiftCard(60_000)
      const body = () =>
        orderBody([units(dress.s), units(dress.m, 3), units(dress.l)], { discountCode: code })
      const orders = [
        await succeed(submitOrder(await body())),
        await succeed(submitOrder(await body())),
      ]

      async function perform({ action, pick, size, other, restock, amount }) {
        const remove = [units(dress[size], 1, { restock })]
        const [route, input] = {
          part: ['pay', { amount, tender: 'cash' }],
          card: ['pay', { amount, giftCard: card.code }],
          change: ['changes', { remove, add: [units(dress[other], restock ? 1 : 2)] }],
          return: ['changes', { remove }],
          refund: ['refund', { amount }],
        }[action] ?? [action, {}]
        const { status } = await act(orders[pick], route, input)
        expect(status).toBeLessThan(500)
        if (status === 200) worked.add(action)
      }
      for (const pair of rounds) await Promise.all(pair.map(perform))

      const views = await Promise.all(orders.map(staffOrder))
      for (const [index, view] of views.entries()) {
        const paid = total(view.payments.filter(({ state }) => state === 'paid'))
        const refunded = total(view.refunds)
        const differences = total(view.changes.map(({ difference }) => ({ amount: difference })))
        expect(view.total).toBe(orders[index].total + differences)
        expect(view.total).toBe(total(view.lines.map((line) => ({ amount: line.total }))))
        expect(view.balance).toBe((view.status === 'cancelled' ? 0 : view.total) - paid + refunded)
        expect(refunded).toBeLessThanOrEqual(paid)
        expect(view.due).toBeLessThanOrEqual(Math.max(0, view.balance))
      }

      const held = views
        .filter(({ status }) => status !== 'cancelled')
        .flatMap(({ lines }) => lines)
      const lost = views
        .flatMap(({ changes }) => changes.flatMap(({ removed }) => removed))
        .filter(({ restock }) => !restock)
      for (const variantId of [dress.s, dress.m, dress.l]) {
        const gone = [...held, ...lost].filter((line) => line.variantId === variantId)
        const left = 7 - total(gone.map(({ quantity }) => ({ amount: quantity })))
        expect(await stockOf(variantId)).toEqual(level(left))
      }

      const ofCard = (rows) =>
        total(views.flatMap(rows).filter(({ giftCard }) => giftCard === card.id))
      const balance = 60_000 - ofCard((view) => view.payments) + ofCard((view) => view.refunds)
      expect(await creditOf(card)).toEqual({ balance, moved: balance })
      for (const view of views) {
        const { items } = await succeed(owner.get(`/staff/gift-cards?q=%23${view.number}`))
        const given = view.refunds.filter(({ giftCard }) => giftCard && giftCard !== card.id)
        expect(total(items.filter(({ order }) => order === view.number))).toBe(total(given))
      }
    }),
    { seed: 19, numRuns: 7, endOnFailure: true },
  )
  // Or the refusals alone would have kept everything in order.
  expect(worked.size).toBe(9)
}, 180_000)
