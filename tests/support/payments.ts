import { mapValues } from '@vitrina/shared/platform/map-values'
import { methodsOf } from '@vitrina/shared/sales/payment-methods'
import { PAYMENT_PROVIDERS, PROVIDER_NAMES } from '@vitrina/shared/sales/payment-providers'
import { MongoClient } from 'mongodb'
import { setTimeout as sleep } from 'node:timers/promises'
import { succeed, unique, visitor } from './api'
import { createProduct, stockOf } from './catalog'
import { buy, needsOf, staffOrder } from './orders'
import { asOwner } from './people'

const fakeUrls = mapValues(PAYMENT_PROVIDERS, ({ api }) => process.env[api.variable])

/** From the shop's own table, so a new provider must pass api/every-provider. `slow` can stay pending. */
export const PROVIDERS = PROVIDER_NAMES.map((provider) => {
  const methods = methodsOf(provider)
  return { provider, method: methods[0], slow: methods.at(-1) }
})

/**
 * Controls a payment at its fake provider, given its page: `atProvider(url, 'pay')`. The actions are
 * in fakes/. Most give the payment as the fake holds it.
 */
export async function atProvider(paymentUrl, action, options = {}) {
  const address = `${paymentUrl.replace('/pay/', '/control/')}/${action}`
  const response = await fetch(address, { method: 'POST', body: JSON.stringify(options) })
  if (!response.ok) throw new Error(`The fake refused ${action}: ${await response.text()}`)
  return response.json()
}

/** Runs `work` while a provider fails for everyone, as in `{ kind: 'error' }`. */
export async function whileFailing(provider, fault, work) {
  const all = `${fakeUrls[provider]}/pay/all`
  await atProvider(all, 'fault', fault)
  try {
    return await work()
  } finally {
    await atProvider(all, 'fault')
  }
}

export async function attemptsAt(provider, { number }) {
  const all = await atProvider(`${fakeUrls[provider]}/pay/all`, 'list')
  return all.filter(({ orderNumber }) => orderNumber === number)
}

/** An order for one unit of a new product. Its webhooks wait for `order.at('send')`. */
export async function orderBy(payment, { stock = 5, price = undefined, ...changes } = {}) {
  const { variantId } = await createProduct({ stock, price })
  const email = `${unique()}@example.com`
  const customer = { name: 'Clienta de prueba', email, phone: '5512345678' }
  const order = await buy(variantId, 1, { payment, customer, ...changes })
  const at = (action, options?) => atProvider(order.paymentUrl, action, options)
  if (order.paymentUrl) await at('hold')
  return { ...order, variantId, email, at }
}

export async function paidOrder(payment) {
  const order = await orderBy(payment)
  await order.at('pay')
  if (payment === 'oxxo') await order.at('settle')
  await check(order)
  return order
}

/** For both providers that have them. Turning them off puts the terms back too. */
export async function offerInstallments(installments, terms = { installmentMonths: '3' }) {
  const payment = { card: { installments }, mercadoPago: { installments }, ...terms }
  await succeed((await asOwner()).patch('/staff/settings', { payment }))
}

export const check = ({ token }) => succeed(visitor.post(`/shop/orders/${token}/check`))
export const payAgain = ({ token }, payment) =>
  visitor.post(`/shop/orders/${token}/pay`, { payment })
export const movesOf = async (order) => (await staffOrder(order)).history.map(({ move }) => move)
export const unitsLeft = async ({ variantId }) => (await stockOf(variantId)).quantity
export const isFlagged = async (order) => (await needsOf(order)).includes('attention')
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000)

/** Sets the orders' dates in the database, then waits for a whole turn of the recurring work. */
export async function runWork(taskSlug, orders = [], dates = {}) {
  const client = await MongoClient.connect(process.env.DATABASE_URI)
  try {
    const number = { $in: orders.map((order) => order.number) }
    await client.db().collection('orders').updateMany({ number }, { $set: dates })
    const turns = client.db().collection('recurring-work')
    // A turn that is under way holds a lease of 30 s; one that has ended rests for less.
    const isResting = async () => {
      const wait = (await turns.findOne({ taskSlug })).waitUntil - Date.now()
      return wait > 0 && wait <= 20_000
    }
    while (!(await isResting())) await sleep(50)
    await turns.updateOne({ taskSlug }, { $set: { waitUntil: null } })
    while (!(await isResting())) await sleep(50)
  } finally {
    await client.close()
  }
}

export const runExpiry = (orders, hoursLate = 0.1) =>
  runWork('expireUnpaid', orders, { payBy: hoursAgo(hoursLate) })

export const runReconciliation = (orders) =>
  runWork('reconcilePayments', orders, { checkAfter: hoursAgo(0.1) })

export const runReminders = (orders) => runWork('remindBuyers', orders, { remindAt: hoursAgo(0.1) })
