import { randomUUID } from 'node:crypto'
import { succeed } from './api'
import { asOwner } from './people'

/** The body of a sale paid in cash and handed over, at the total that the shop quotes now. */
export async function saleBody(lines, changes = {}) {
  const body = {
    lines,
    delivery: 'pickup',
    tender: 'cash',
    paid: true,
    handedOver: true,
    ...changes,
  }
  const { total } = await succeed((await asOwner()).post('/staff/sales/quote', body))
  return { expectedTotal: total, ...body }
}

export async function submitSale(body, key = randomUUID(), seller?) {
  return (seller ?? (await asOwner())).post('/staff/sales', body, { 'Idempotency-Key': key })
}

/** Gives `{ number, token, total }`. */
export async function sell(variantId, changes = {}) {
  return succeed(submitSale(await saleBody([{ variantId, quantity: 1 }], changes)))
}
