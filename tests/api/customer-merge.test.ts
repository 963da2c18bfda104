import { MongoClient } from 'mongodb'
import { afterAll, expect, test } from 'vitest'
import { asShopper, newEmail } from '../support/accounts'
import { succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { emailsTo, waitForEmail } from '../support/mail'
import { staffOrder } from '../support/orders'
import { asOwner } from '../support/people'

const mongo = new MongoClient(process.env.DATABASE_URI)
const post = async ({ id }, action, body) =>
  (await asOwner()).post(`/staff/customers/${id}/${action}`, body)
const show = async ({ id }, path = '') => (await asOwner()).get(`/staff/customers/${id}${path}`)
const problems = ({ body }) => Object.keys(body.error.fields)

afterAll(() => mongo.close())

async function buyer(details = {}) {
  const product = await createProduct()
  const customer = { name: unique('Ana '), ...details }
  const order = await staffOrder(await sell(product.variantId, { customer }))
  return { ...customer, id: order.customerId, order, product }
}

test('a customer with no email is given one, and her account then shows her orders', async () => {
  const [ana, email] = [await buyer(), newEmail()]
  expect((await succeed(post(ana, 'email', { email: email.toUpperCase() }))).email).toBe(email)
  const { items } = await succeed((await asShopper(email)).get('/shop/account/orders'))
  expect(items).toMatchObject([{ number: ana.order.number }])
})

test('an email is never replaced, nor taken from another record', async () => {
  const [withEmail, without] = [await buyer({ email: newEmail() }), await buyer()]
  expect((await post(withEmail, 'email', { email: newEmail() })).status).toBe(409)
  expect(problems(await post(without, 'email', { email: withEmail.email }))).toEqual(['email'])
})

test('a merge moves orders and reviews, and fills in what the kept record lacks', async () => {
  const [kept, other] = [await buyer({ phone: '5512345678' }), await buyer({ email: newEmail() })]
  await succeed(
    visitor.post(`/shop/orders/${other.order.token}/reviews`, {
      productId: other.product.id,
      stars: 5,
    }),
  )

  expect(await succeed(post(kept, 'merge', { other: other.id }))).toMatchObject({
    ...{ name: kept.name, email: other.email, phone: '+525512345678', notes: other.name },
    ...{ orders: 2, spent: 1000_00 },
  })
  expect((await show(other)).status).toBe(404)
  expect((await staffOrder(kept.order)).customer.email).toBe(other.email)
  expect((await show(kept, '/data')).body.reviews).toHaveLength(1)
  expect(problems(await post(kept, 'merge', { other: other.id }))).toEqual(['other'])
  expect(problems(await post(kept, 'merge', { other: kept.id }))).toEqual(['other'])
})

test('a record with an account is not merged into another email', async () => {
  const [guest, member] = [await buyer({ email: newEmail() }), await buyer({ email: newEmail() })]
  const account = await asShopper(member.email)
  expect(problems(await post(guest, 'merge', { other: member.id }))).toEqual(['other'])
  await succeed(post(member, 'merge', { other: guest.id }))
  expect((await succeed(account.get('/shop/account/orders'))).total).toBe(2)
})

test('what is filed under a merged record’s email is downloaded and erased with the person', async () => {
  const [kept, other] = [await buyer({ email: newEmail() }), await buyer({ email: newEmail() })]
  const message = { name: 'Ana', email: other.email, subject: 'Hola', message: 'Una pregunta' }
  await succeed(visitor.post('/shop/messages', message))
  await waitForEmail(other.email)
  await succeed(post(kept, 'merge', { other: other.id }))

  expect((await show(kept, '/data')).body.formerEmails).toMatchObject([
    { email: other.email, messages: [{ message: 'Una pregunta' }] },
  ])
  await succeed((await asOwner()).delete(`/staff/customers/${kept.id}`))
  expect(await emailsTo(other.email)).toEqual([])
  expect(await mongo.db().collection('messages').findOne({ email: other.email })).toBeNull()
})
