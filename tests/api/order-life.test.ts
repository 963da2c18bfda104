import fc from 'fast-check'
import { expect, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { createProduct, stockOf } from '../support/catalog'
import { act, buy, orderBody, staffOrder, submitOrder } from '../support/orders'
import { asNew } from '../support/people'

const shipment = {
  carrier: 'Paquetería de ejemplo',
  tracking: '0012345',
  url: 'https://example.com/0012345',
}
const movesOf = ({ history }) => history.map(({ move }) => move)

test('an order is paid, shipped and delivered, and its history says by whom', async () => {
  const staff = await asNew('staff')
  const order = await buy((await createProduct()).variantId)
  const step = (action, body?) => staff.post(`/staff/orders/${order.number}/${action}`, body)

  expect((await step('ship', shipment)).body.error.code).toBe('not_allowed')
  await succeed(step('pay'))
  await succeed(step('notes', { note: 'Envolver para regalo' }))
  await succeed(step('ship', shipment))
  const done = await succeed(step('deliver'))

  expect(done).toMatchObject({
    status: 'delivered',
    paymentStatus: 'paid',
    amountPaid: order.total,
    shipment,
  })
  expect(done.history.map(({ by }) => by)).toEqual([null, ...Array(4).fill(staff.email)])
  expect((await step('cancel')).body.error.code).toBe('not_allowed')

  const seen = (await visitor.get(`/shop/orders/${order.token}`)).body
  expect(movesOf(seen)).toEqual(['placed', 'paid', 'shipped', 'delivered'])
  expect(JSON.stringify(seen)).not.toMatch(/regalo|staff/)
})

test.each(['cancel', 'pay'])('"%s" several times at once happens once', async (action) => {
  const { variantId } = await createProduct({ stock: 5 })
  const order = await buy(variantId, 2)

  const answers = await Promise.all([1, 2, 3].map(() => act(order, action)))

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409, 409])
  expect((await staffOrder(order)).history).toHaveLength(2)
  expect((await stockOf(variantId)).quantity).toBe(action === 'cancel' ? 5 : 3)
})

test('cancelling a paid order flags its money, and a lost parcel need not be restocked', async () => {
  const { variantId } = await createProduct({ stock: 5 })
  const order = await buy(variantId)
  await succeed(act(order, 'pay'))
  await succeed(act(order, 'ship', shipment))

  expect(await succeed(act(order, 'cancel', { restock: false }))).toMatchObject({
    refundDue: order.total,
  })
  expect((await stockOf(variantId)).quantity).toBe(4)
})

test('money for a cancelled order takes the stock again if it is there, and is otherwise due back', async () => {
  const { variantId } = await createProduct({ stock: 1 })
  const first = await buy(variantId)
  await succeed(act(first, 'cancel'))
  const second = await buy(variantId)
  await succeed(act(second, 'cancel'))

  expect(await succeed(act(first, 'pay'))).toMatchObject({
    status: 'processing',
    paymentStatus: 'paid',
    refundDue: 0,
  })
  expect(await succeed(act(second, 'pay'))).toMatchObject({
    status: 'cancelled',
    paymentStatus: 'paid',
    refundDue: second.total,
  })
  expect(await stockOf(variantId)).toEqual({ quantity: 0, moved: 0 })
})

test('an invoice request is checked, and kept for the accountant', async () => {
  const { variantId } = await createProduct()
  const invoice = {
    rfc: 'xaxx-010101-000',
    name: 'EJEMPLO',
    postalCode: '02860',
    regime: '616',
    use: 'S01',
  }
  const body = await orderBody([{ variantId, quantity: 1 }])
  const problems = async (changes) =>
    Object.keys(
      (await submitOrder({ ...body, invoice: { ...invoice, ...changes } })).body.error.fields,
    )

  expect(await problems({ use: 'G03' })).toEqual(['invoice.use'])
  expect((await staffOrder(await buy(variantId, 1, { invoice }))).invoice).toEqual({
    ...invoice,
    rfc: 'XAXX010101000',
  })
})

test('after any actions, stock is the sum of its movements, and what open orders don’t hold', async () => {
  const step = fc.record({
    action: fc.constantFrom(
      'buy',
      'buy',
      'pay',
      'pay',
      'ship',
      'deliver',
      'cancel',
      'cancel',
      'refund',
    ),
    pick: fc.nat(2),
  })
  const rounds = fc.array(fc.tuple(step, step), { minLength: 6, maxLength: 8 })

  await fc.assert(
    fc.asyncProperty(rounds, async (rounds) => {
      const { variantId } = await createProduct({ stock: 4 })
      const orders = [await buy(variantId)]
      async function perform({ action, pick }) {
        if (action !== 'buy')
          return act(orders[pick % orders.length], action, { ...shipment, amount: 30_000 })
        const answer = await submitOrder(await orderBody([{ variantId, quantity: pick + 1 }]))
        if (answer.status === 201) orders.push(answer.body)
        return answer
      }
      for (const pair of rounds) {
        for (const { status } of await Promise.all(pair.map(perform)))
          expect(status).toBeLessThan(500)
      }

      const views = await Promise.all(orders.map(staffOrder))
      const open = views.filter(({ status }) => status !== 'cancelled')
      const left = 4 - open.reduce((sum, { lines }) => sum + lines[0].quantity, 0)
      expect(left).toBeGreaterThanOrEqual(0)
      expect(await stockOf(variantId)).toEqual({ quantity: left, moved: left })
      expect(views.filter((view) => view.amountRefunded > view.amountPaid)).toEqual([])
    }),
    { seed: 4, numRuns: 6, endOnFailure: true },
  )
})
