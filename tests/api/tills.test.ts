import { afterAll, beforeEach, expect, test } from 'vitest'
import { succeed } from '../support/api'
import { closeAnyTill } from '../support/books'
import { createProduct } from '../support/catalog'
import { saleBody, sell, submitSale } from '../support/counter'
import { act, buy, sellGiftCard } from '../support/orders'
import { paidOrder } from '../support/payments'
import { asNew, asOwner } from '../support/people'

const NOTHING = { cash: 0, terminal: 0, transfer: 0 }
const post = async (path, body, headers?) =>
  (await asOwner()).post(`/staff/tills${path}`, body, headers)
const open = (float = 500_00) => succeed(post('', { float }))
const tills = async () => succeed((await asOwner()).get('/staff/tills'))
const variant = async () => (await createProduct({ stock: 50 })).variantId

beforeEach(closeAnyTill)
afterAll(closeAnyTill)

test('a till expects its float, its movements and what staff took, by tender', async () => {
  const variantId = await variant()
  await sell(variantId)
  const { id } = await open()
  const payments = [
    { tender: 'cash', amount: 200_00 },
    { tender: 'terminal', amount: 300_00 },
  ]
  const sale = await sell(variantId, { payments, cashReceived: 500_00 })
  await succeed(act(sale, 'refund', { amount: 50_00, tender: 'cash' }))
  await succeed(act(await buy(variantId), 'pay', { tender: 'transfer' }))
  const card = await sellGiftCard(100_00)
  await sell(variantId, { tender: 'terminal', giftCard: { code: card.code, amount: 100_00 } })
  await paidOrder('card')
  await succeed(post(`/${id}/movements`, { direction: 'out', amount: 80_00, reason: 'Garrafón' }))
  await succeed(post(`/${id}/movements`, { direction: 'in', amount: 20_00, reason: 'Cambio' }))

  const staff = await asNew('staff')
  const counted = { cash: 680_00, terminal: 700_00, transfer: 500_00 }
  expect(
    await succeed(staff.post(`/staff/tills/${id}/close`, { counted, note: 'Faltan 10' })),
  ).toMatchObject({
    takings: { cash: 250_00 },
    expected: { cash: 690_00, terminal: 700_00, transfer: 500_00 },
    movements: [{ amount: -80_00, reason: 'Garrafón' }, { amount: 20_00 }],
    closing: { by: staff.email, counted, note: 'Faltan 10' },
  })
  const taken = await succeed(staff.get(`/staff/tills/${id}/payments`))
  expect(taken.items.map(({ tender, amount }) => `${tender} ${amount / 100}`).reverse()).toEqual([
    ...['cash 200', 'terminal 300', 'cash -50', 'transfer 500', 'cash 100', 'terminal 400'],
  ])
  const { items } = await succeed((await asOwner()).get('/staff/activity?kind=till'))
  expect(items[0]).toMatchObject({ by: staff.email, changes: [{ what: 'closed', to: -10_00 }] })
})

test('a closed till never changes, and undoing one of its payments leaves the next alone', async () => {
  const variantId = await variant()
  const { id } = await open()
  const sale = await sell(variantId)
  const paid = await succeed(act(await buy(variantId), 'pay', { tender: 'cash' }))
  const closed = await succeed(post(`/${id}/close`, { counted: NOTHING }))

  await open(0)
  await succeed(act(sale, 'void'))
  await succeed(act(paid, 'undo-payment', { payment: paid.payments[0].id }))
  const again = await post(`/${id}/close`, { counted: { ...NOTHING, cash: 1 } })
  const moved = await post(`/${id}/movements`, { direction: 'in', amount: 1, reason: 'x' })

  expect([again.status, moved.status]).toEqual([400, 400])
  const now = await tills()
  expect(now.items[0]).toEqual(closed)
  expect(now.open.expected).toEqual({ ...NOTHING, cash: -500_00 })
  const taken = await succeed((await asOwner()).get(`/staff/tills/${now.open.id}/payments`))
  expect(taken.items).toMatchObject([{ kind: 'refund', order: sale.number }])
})

test('of five people who open it at once, one does', async () => {
  const tries = await Promise.all([1, 2, 3, 4, 5].map((float) => post('', { float })))
  expect(tries.map(({ status }) => status).sort()).toEqual([201, 400, 400, 400, 400])
})

test('a count against figures that a sale has changed is refused', async () => {
  const { id, expected: seen } = await open()
  await sell(await variant())
  const { body } = await post(`/${id}/close`, { counted: seen, seen })
  expect(Object.keys(body.error.fields)).toEqual(['seen'])
  expect((await tills()).open.id).toBe(id)
})

test('sales that race a count don’t change it afterwards', async () => {
  const body = await saleBody([{ variantId: await variant(), quantity: 1 }])
  const { id } = await open(0)
  await succeed(submitSale(body))
  const sales = [1, 2, 3, 4, 5, 6].map(() => succeed(submitSale(body)))
  const closed = await succeed(post(`/${id}/close`, { counted: NOTHING }))
  await Promise.all(sales)
  expect(closed.expected.cash).toBeGreaterThan(0)
  expect((await tills()).items[0]).toEqual(closed)
})

test('a movement that is sent twice is made once, and needs its reason', async () => {
  const { id } = await open()
  const movement = { direction: 'out', amount: 10_00, reason: 'Pan' }
  for (let sent = 0; sent < 2; sent++)
    await succeed(post(`/${id}/movements`, movement, { 'Idempotency-Key': id }))
  expect((await tills()).open.expected.cash).toBe(490_00)
  const { body } = await post(`/${id}/movements`, { ...movement, reason: ' ' })
  expect(Object.keys(body.error.fields)).toEqual(['reason'])
})

test('more cash than the drawer should hold can’t be taken out', async () => {
  const { id } = await open()
  const out = (amount) => post(`/${id}/movements`, { direction: 'out', amount, reason: 'Banco' })
  expect(Object.keys((await out(500_01)).body.error.fields)).toEqual(['amount'])
  expect((await succeed(out(500_00))).expected.cash).toBe(0)
})

test('a till names the refunds that wait for an admin, and its count keeps them', async () => {
  const [variantId, staff] = [await variant(), await asNew('staff')]
  await succeed(
    act(await sell(variantId, { handedOver: false, customer: { name: 'A' } }), 'cancel'),
  )
  const { id } = await open()
  const sale = await sell(variantId)
  await succeed(staff.post(`/staff/orders/${sale.number}/void`, {}))

  const refundsDue = [{ order: sale.number, amount: 500_00 }]
  expect((await tills()).open.refundsDue).toEqual(refundsDue)
  await succeed(post(`/${id}/close`, { counted: NOTHING }))
  await succeed(act(sale, 'refund', { amount: 500_00 }))
  expect((await tills()).items[0].refundsDue).toEqual(refundsDue)
})

test('a refund that was handed back before the last count can stay out of the next', async () => {
  const first = await open()
  const sale = await sell(await variant())
  await succeed((await asNew('staff')).post(`/staff/orders/${sale.number}/void`, {}))
  await succeed(post(`/${first.id}/close`, { counted: NOTHING }))
  await open()

  const order = await succeed(act(sale, 'refund', { amount: 400_00, outsideTill: true }))
  expect(order.amountRefunded).toBe(400_00)
  expect((await tills()).open.takings).toEqual(NOTHING)
  await succeed(act(sale, 'refund', { amount: 100_00 }))
  expect((await tills()).open.takings).toEqual({ ...NOTHING, cash: -100_00 })
})
