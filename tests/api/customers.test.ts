import { expect, test } from 'vitest'
import { succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { act, staffOrder } from '../support/orders'
import { asOwner } from '../support/people'

const get = async (path) => succeed((await asOwner()).get(path))

async function newCustomer(name) {
  const { variantId } = await createProduct({ price: 50_000 })
  const order = await sell(variantId, { customer: { name, phone: '33 1122 3344' } })
  const { customerId } = await staffOrder(order)
  return { variantId, order, customerId, path: `/staff/customers/${customerId}` }
}

test('a customer has spent what was paid less refunds, and cancelled orders do not count', async () => {
  const surname = unique()
  const { variantId, order, customerId } = await newCustomer(`María Núñez ${surname}`)
  await succeed(act(order, 'refund', { amount: 12_050 }))
  const later = { customerId, paid: false, handedOver: false }
  const unpaid = await sell(variantId, later)
  await succeed(act(await sell(variantId, later), 'cancel'))

  const { items } = await get(`/staff/customers?q=${surname}+nunez+MARIA`)
  const { placedAt: lastOrderAt } = await staffOrder(unpaid)
  expect(items).toMatchObject([
    { id: customerId, email: null, orders: 2, spent: 37_950, undelivered: 1, lastOrderAt },
  ])
  expect((await get(`/staff/orders?customer=${customerId}`)).total).toBe(3)
  expect((await get(`/staff/customers?q=${surname}+.*`)).total).toBe(0)
  expect((await get(`/staff/customers?q=${'o'.repeat(120)}`)).total).toBe(0)
})

test('customers without an email keep their own notes, and a bad phone saves nothing', async () => {
  const owner = await asOwner()
  for (const notes of ['Talla M', 'Talla S']) {
    const { path } = await newCustomer(unique())
    await succeed(owner.send('PUT', path, { name: 'Ana', phone: '', notes }))
    const refused = await owner.send('PUT', path, { name: 'Eva', phone: '12', notes: '' })
    expect(Object.keys(refused.body.error.fields)).toEqual(['phone'])
    expect(await get(path)).toMatchObject({ name: 'Ana', phone: null, notes })
  }
})

test('a customer without an email gets only their own data, and can be erased', async () => {
  const name = unique()
  const { path, order, variantId } = await newCustomer(name)
  await sell(variantId)
  expect(await get(`${path}/data`)).toMatchObject({
    customer: { name },
    orders: [{ number: order.number }],
    messages: [],
  })

  const owner = await asOwner()
  expect((await owner.delete(path)).status).toBe(204)
  const kept = await staffOrder(order)
  expect(kept).toMatchObject({ total: 50_000, customerId: null, customer: { phone: null } })
  expect(JSON.stringify([kept, await get('/staff/activity?limit=50')])).not.toContain(name)
  expect((await owner.get(path)).status).toBe(404)
  expect((await owner.delete('/staff/customers/nobody')).status).toBe(404)
})

test('an edit keeps what someone else changed while the form was open', async () => {
  const name = unique()
  await newCustomer(name)
  const owner = await asOwner()
  const path = `/staff/customers/${(await get(`/staff/customers?q=${name}`)).items[0].id}`
  const edit = (changes) => succeed(owner.patch(path, changes))
  await edit({ notes: 'Talla M\nPaga tarde' })
  await edit({ phone: '55 1122 3344', notes: 'Talla M\nPaga tarde\nAlergia al níquel' })
  expect(
    await edit({ name: `${name} Paz`, notes: 'Talla G', seenNotes: 'Talla M\nPaga tarde' }),
  ).toMatchObject({
    name: `${name} Paz`,
    phone: '+525511223344',
    notes: 'Talla G\nAlergia al níquel',
  })
  expect(await edit({ phone: '' })).toMatchObject({
    phone: null,
    notes: 'Talla G\nAlergia al níquel',
  })
  expect((await get(`${path}/data`)).customer.notes).toBe('Talla G\nAlergia al níquel')
})
