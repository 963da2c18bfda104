import { expect, test } from 'vitest'
import { asShopper, newEmail } from '../support/accounts'
import { client, succeed, unique, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { emailsTo } from '../support/mail'
import { address, buy, orderBody, submitOrder } from '../support/orders'
import { asNew, asOwner, signIn } from '../support/people'
import { setOrderState } from '../support/reviews'

const product = await createProduct({ stock: 50 })
const buyAs = (email, changes = {}) =>
  buy(product.variantId, 1, {
    customer: { name: 'Reservada', email, phone: '5512345678' },
    ...changes,
  })
const orderNumbers = async (person) =>
  (await succeed(person.get('/shop/account/orders'))).items.map(({ number }) => number)

test('guest orders join the account that verifies their email', async () => {
  const email = newEmail()
  const { number } = await buyAs(email)
  await buyAs(newEmail())
  expect(await orderNumbers(await asShopper(email))).toEqual([number])
})

test('an unverified account neither sees nor erases what is filed under its email', async () => {
  const person = await asNew('customer')
  const { token } = await buyAs(person.email)

  expect(await orderNumbers(person)).toEqual([])
  expect((await person.get('/shop/account/data')).body).not.toHaveProperty('orders')
  await succeed(person.post('/shop/account/erase', { currentPassword: person.password }))
  expect((await visitor.get(`/shop/orders/${token}`)).body.customer.name).toBe('Reservada')
})

test('verification does not carry over to a changed email', async () => {
  const [shopper, email] = [await asShopper(), newEmail()]
  await buyAs(email)
  await succeed((await asOwner()).patch(`/users/${shopper.id}`, { email }))
  expect(await orderNumbers(shopper)).toEqual([])
})

test('addresses are each person’s own, with the default first', async () => {
  const [shopper, other] = [await asNew('customer'), await asNew('customer')]
  const path = '/shop/account/addresses'
  await succeed(shopper.post(path, { address }))
  const second = { address: { ...address, street: 'Otra' }, isDefault: true }
  const { addresses } = (await succeed(shopper.post(path, second))).account

  expect(addresses.map(({ street }) => street)).toEqual(['Otra', address.street])
  expect((await other.patch(`${path}/${addresses[0].id}`, { address })).status).toBe(404)
  const { account } = await succeed(shopper.delete(`${path}/${addresses[0].id}`))
  expect(account.addresses).toEqual([addresses[1]])
})

test('a sign-in merges its basket once, capped at stock', async () => {
  const [shopper, scarce] = [await asNew('customer'), await createProduct({ stock: 3 })]
  const cart = [product, scarce].map(({ id, variantId }) => ({
    ...{ variantId, productId: id, name: 'x', price: 1, quantity: 2 },
  }))
  const merge = (device, wishlist, accountId = shopper.id) =>
    device.post('/shop/account/basket', { accountId, before: null, after: { cart, wishlist } })
  await succeed(merge(shopper, [1]))
  const laptop = await signIn(shopper)
  const tabs = await Promise.all([1, 2, 3].map(() => succeed(merge(laptop, [2]))))

  for (const basket of tabs)
    expect(basket).toMatchObject({ cart: [{ quantity: 4 }, { quantity: 3 }], wishlist: [2, 1] })
  expect((await merge(laptop, [], 'someone-else')).status).toBe(401)
})

test('a purchase leaves the account’s cart, though its sign-in ended during checkout', async () => {
  const laptop = await asNew('customer')
  const phone = await signIn(laptop)
  const line = { variantId: product.variantId, quantity: 1 }
  const basket = { cart: [{ ...line, productId: product.id, name: 'x', price: 1 }], wishlist: [] }
  const sync = (before) =>
    succeed(laptop.post('/shop/account/basket', { accountId: laptop.id, before, after: basket }))
  await sync(null)
  async function buyWith(buyer, email = laptop.email) {
    const customer = { name: 'Clienta', email, phone: '5512345678' }
    await succeed(submitOrder(await orderBody([line], { customer }), undefined, buyer))
  }
  const stranger = await asNew('customer')
  await succeed((await signIn(stranger)).delete('/shop/account/sign-ins'))
  const unsigned = phone.token.replace(/[^.]+$/, 'made-up')
  for (const other of [visitor, stranger, client(unsigned)]) await buyWith(other)
  expect((await sync(basket)).cart).toHaveLength(1)

  await succeed(laptop.delete('/shop/account/sign-ins'))
  await buyWith(phone, newEmail())
  expect((await sync(basket)).cart).toEqual([])
})

test('a customer downloads their data, then erases it, and the order stays', async () => {
  const [shopper, owner, text] = [await asShopper(), await asOwner(), unique('texto')]
  const { email, password } = shopper
  const order = await buyAs(email, {
    delivery: 'standard',
    payment: 'transfer',
    address,
    note: text,
  })
  await setOrderState(order, { status: 'delivered', paymentStatus: 'paid' })
  const review = { productId: product.id, stars: 5, text }
  await succeed(visitor.post(`/shop/orders/${order.token}/reviews`, review))
  await succeed(
    visitor.post('/shop/messages', { name: 'Reservada', email, subject: text, message: text }),
  )

  const data = await succeed(shopper.get('/shop/account/data'))
  expect(data).toMatchObject({
    profile: { email },
    orders: [{ number: order.number, address }],
    messages: [{ message: text }],
    reviews: [{ text }],
  })
  expect(JSON.stringify(data)).not.toMatch(/hash|salt|token/i)

  const erase = (currentPassword) => shopper.post('/shop/account/erase', { currentPassword })
  expect((await erase('not-the-one')).status).toBe(400)
  await succeed(erase(password))

  const page = await succeed(visitor.get(`/shop/orders/${order.token}`))
  const { docs } = await succeed(owner.get(`/orders?where[number][equals]=${order.number}`))
  expect([page.total, docs[0].total]).toEqual([order.total, order.total])
  for (const personal of [email, 'Reservada', '5512345678', address.street, text])
    expect(JSON.stringify([page, docs])).not.toContain(personal)
  for (const query of [
    ...['users', 'customers', 'messages'].map((slug) => `/${slug}?where[email][equals]=${email}`),
    `/reviews?where[text][equals]=${text}`,
    `/mailbox?where[replyTo][equals]=${email}`,
  ])
    expect((await succeed(owner.get(query))).docs, query).toEqual([])
  expect(await emailsTo(email)).toEqual([])
})
