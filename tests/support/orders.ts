import { randomUUID } from 'node:crypto'
import { ORDER_NEEDS } from '@vitrina/shared/sales/order-needs'
import { succeed, unique, visitor } from './api'
import { asOwner } from './people'

export const address = {
  street: 'Calle de Ejemplo',
  exteriorNumber: 'S/N',
  neighborhood: 'Centro',
  postalCode: '02860',
  municipality: 'Azcapotzalco',
  state: 'CMX',
}

/** The body of an order for pickup, at the total that the shop quotes now. */
export async function orderBody(lines, changes = {}) {
  const body = {
    lines,
    delivery: 'pickup',
    payment: 'in-store',
    locale: 'es',
    customer: { name: 'Clienta de prueba', email: `${unique()}@example.com`, phone: '5512345678' },
    ...changes,
  }
  return { expectedTotal: (await succeed(visitor.post('/shop/quote', body))).total, ...body }
}

export function submitOrder(body, key = randomUUID(), buyer = visitor) {
  return buyer.post('/shop/orders', body, { 'Idempotency-Key': key })
}

/** Gives `{ number, token, total }`. */
export async function buy(variantId, quantity = 1, changes = {}) {
  return succeed(submitOrder(await orderBody([{ variantId, quantity }], changes)))
}

/** Staff's view of an order, and their actions on it, as in `act(order, 'ship', { carrier })`. */
export async function createLink(variantId, changes = {}, key = randomUUID()) {
  const body = { lines: [{ variantId, quantity: 1 }], expectedTotal: 50_000, ...changes }
  return succeed((await asOwner()).post('/staff/payment-links', body, { 'Idempotency-Key': key }))
}

export async function staffOrder({ number }) {
  return succeed((await asOwner()).get(`/staff/orders/${number}`))
}

export async function act({ number }, action, body = {}) {
  return (await asOwner()).post(`/staff/orders/${number}/${action}`, body)
}

export async function createDiscount(fields = {}) {
  const discount = { code: unique('CODE'), kind: 'percent', percent: 10, ...fields }
  return (await succeed((await asOwner()).post('/discounts', discount))).doc
}

export const invoice = {
  rfc: 'EKU9003173C9',
  name: 'ESCUELA KEMPER URGATE',
  postalCode: '26015',
  regime: '601',
  use: 'G03',
}

export const newBuyer = () => ({
  name: 'Clienta de prueba',
  email: `${unique()}@example.com`,
  phone: '5512345678',
})

export const buyerOrder = ({ token }) => succeed(visitor.get(`/shop/orders/${token}`))

/** What a buyer does from her order's page. */
export const ask = ({ token }, action, body = {}) =>
  visitor.post(`/shop/orders/${token}/${action}`, body)

export async function correct({ number }, body) {
  return (await asOwner()).patch(`/staff/orders/${number}`, body)
}

/** Bought, paid and handed over. It has its buyer's `email`. */
export async function received(lines, changes = {}) {
  const customer = newBuyer()
  const order = await succeed(submitOrder(await orderBody(lines, { customer, ...changes })))
  await succeed(act(order, 'pay'))
  await succeed(act(order, 'deliver'))
  return { ...order, email: customer.email }
}

/** The lists of things to do that the order is in. */
export async function needsOf({ number }) {
  const owner = await asOwner()
  const found = []
  for (const need of ORDER_NEEDS) {
    const { total } = await succeed(owner.get(`/staff/orders?needs=${need}&q=%23${number}`))
    if (total > 0) found.push(need)
  }
  return found
}

export async function sellGiftCard(amount, more = {}) {
  return succeed((await asOwner()).post('/staff/gift-cards', { amount, tender: 'cash', ...more }))
}

/** A card's balance, with the sum of its movements beside it. */
export async function creditOf({ id }) {
  const { balance, movements } = await succeed((await asOwner()).get(`/staff/gift-cards/${id}`))
  return { balance, moved: movements.reduce((sum, { delta }) => sum + delta, 0) }
}
