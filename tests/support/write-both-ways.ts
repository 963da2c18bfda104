import { randomUUID } from 'node:crypto'
import { orderRequestSchema } from '@vitrina/shared/sales/order-schemas'
import { runCommand } from '../../cms/src/commands/run-command'
import { deriveCartListings } from '../../cms/src/modules/catalog/listings/derive-cart-listings'
import { deriveListings } from '../../cms/src/modules/catalog/listings/derive-listings'
import { describeOrder } from '../../cms/src/modules/sales/checkout/record-order'
import { priceCart } from '../../cms/src/modules/sales/pricing/price-cart'
import { insertOrder } from '../../cms/src/modules/sales/store/new-order'
import { collection, sessionOf } from '../../cms/src/platform/database/driver'
import { inTransaction } from '../../cms/src/platform/database/transaction'
import { queueEmail } from '../../cms/src/platform/mail/queue-email'
import { addToMailbox } from '../../cms/src/platform/mail/store'

// Does some things as the shop does them, and the long way. Prints each pair, and keeps nothing.

const { orders, variantIds } = JSON.parse(process.argv[2])

/** Keeps every value's type, and drops what differs between two writes: new ids, and the time. */
function comparable(value, key = '') {
  const type = value?.constructor?.name
  if (['_id', 'id', 'createdAt', 'updatedAt'].includes(key)) return type
  if (type === 'Date' || type === 'ObjectId') return `${type} ${value.toJSON()}`
  if (type === 'Array') return value.map((item) => comparable(item))
  if (type !== 'Object') return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, comparable(item, key)]),
  )
}

await runCommand(async (outer) => {
  const { payload } = outer
  const take = (req, name, filter) =>
    collection(payload, name).findOneAndDelete(filter, sessionOf(req))
  const bothWays = (name, filter, ...ways) =>
    inTransaction(outer, async (req) => {
      const results = []
      for (const write of ways) {
        const given = await write(req)
        results.push(comparable({ given, stored: await take(req, name, filter) }))
      }
      return results
    })

  const pairs = { orders: [] }
  for (const { body, origin } of orders) {
    const request = orderRequestSchema.parse(body)
    const submission = { idempotencyKey: randomUUID(), requestHash: 'hash' }
    const cart = await priceCart(outer, request)
    const data = describeOrder(outer, { number: -1, request, cart, submission, origin })
    const pair = await bothWays(
      'orders',
      { number: -1 },
      (req) => insertOrder(req, structuredClone(data)),
      (req) => payload.create({ collection: 'orders', data: structuredClone(data), depth: 0, req }),
    )
    pairs.orders.push(pair)
  }

  const to = `${randomUUID()}@example.com`
  const input = { to, locale: 'es', subject: 'Hola', blocks: [{ type: 'note', text: 'Hola' }] }
  pairs.job = await bothWays(
    'payload-jobs',
    { 'input.to': to },
    (req) => queueEmail(req, input),
    async (req) => void (await payload.jobs.queue({ task: 'sendEmail', input, req })),
  )

  const data = { to, replyTo: '', person: to, subject: 'Hola', html: '<p>Hola</p>', text: 'Hola' }
  pairs.mailbox = []
  for (const write of [
    () => addToMailbox(payload, data),
    () => payload.create({ collection: 'mailbox', data }),
  ]) {
    await write()
    pairs.mailbox.push(comparable(await take(outer, 'mailbox', { to })))
  }

  const cart = { variantIds, visible: true }
  pairs.listings = [await deriveCartListings(outer, cart), await deriveListings(outer, cart)]
  console.log(JSON.stringify(pairs))
})
