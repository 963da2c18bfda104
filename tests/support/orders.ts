import { randomUUID } from 'node:crypto'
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
