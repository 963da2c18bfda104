import { randomUUID } from 'node:crypto'
import { afterAll, expect, test, vi } from 'vitest'
import { emailedToken } from '../support/accounts'
import { succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { act, createDiscount, orderBody, sellGiftCard } from '../support/orders'
import { asNew } from '../support/people'
import { turnOnTwoFactor } from '../support/two-factor'

// The shared shop has its limits off, so these go to a second server on the same database.
const cms = await spawnCms({ RATE_LIMITS: 'on' })
afterAll(() => cms.kill())
await vi.waitUntil(
  () =>
    fetch(`${cms.url}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    ),
  { timeout: 60_000 },
)

const { variantId } = await createProduct({ stock: null })
const buyer = () => ({ name: 'Clienta', email: `${unique()}@example.com`, phone: '5512345678' })
const statuses = (answers) => answers.map(({ status }) => status).toSorted()

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, turn) => act(turn)))
const refused = (answers) => answers.filter(({ status }) => status === 429).length

async function post(path, body, from, key = randomUUID()) {
  const headers = {
    'Content-Type': 'application/json',
    'X-Forwarded-For': from,
    'Idempotency-Key': key,
  }
  const response = await fetch(`${cms.url}/api${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  })
  // Whichever limit a test meets.
  if (response.status === 429) expect(response.headers.get('Retry-After')).toMatch(/^[1-9]\d*$/)
  return { status: response.status, body: await response.json().catch(() => null) }
}

async function order(customer, from) {
  return post('/shop/orders', await orderBody([{ variantId, quantity: 1 }], { customer }), from)
}

test('one email holds five unpaid orders at most, even at once, and paying frees a place', async () => {
  const customer = buyer()

  const answers = await Promise.all(Array.from({ length: 7 }, () => order(customer, unique())))

  expect(statuses(answers)).toEqual([201, 201, 201, 201, 201, 429, 429])
  expect(answers.find(({ status }) => status === 429).body.error.code).toBe('too_many_unpaid')
  await succeed(act(answers.find(({ status }) => status === 201).body, 'pay'))
  expect((await order(customer, unique())).status).toBe(201)
})

test('guessing a password is slowed for the guesser, and not for its owner', async () => {
  const { email, password } = await asNew('staff')
  const guesser = unique()
  for (let turn = 0; turn < 10; turn++)
    await post('/users/login', { email, password: 'wrong' }, guesser)

  expect((await post('/users/login', { email, password }, guesser)).status).toBe(429)
  expect((await post('/users/login', { email, password }, unique())).status).toBe(200)
})

test('guesses made at once get ten tries between them', async () => {
  const [from, { email }] = [unique(), await asNew('customer')]
  const guesses = await times(14, () => post('/users/login', { email, password: 'wrong' }, from))
  expect(refused(guesses)).toBe(4)
})

test('a right password neither counts as a guess nor wins one back', async () => {
  const [from, { email, password }] = [unique(), await asNew('customer')]
  const signIn = (password) => post('/users/login', { email, password }, from)
  // A blank password is counted like any other, and costs no hashing.
  await times(7, () => signIn(''))

  for (let turn = 0; turn < 2; turn++)
    expect(statuses(await times(2, () => signIn(password)))).toEqual([200, 200])
  expect(refused(await times(4, () => signIn('')))).toBe(1)
})

test('after a reset its owner signs in, whichever limit the guesses had met', async () => {
  const [phone, laptop, { email }] = [unique(), unique(), await asNew('customer')]
  const password = unique('password-')
  const signIn = (from) => post('/users/login', { email, password }, from)
  for (const from of [phone, laptop])
    await times(12, () => post('/users/login', { email, password: '' }, from))
  await times(120, () => post('/users/login', { email: buyer().email, password: '' }, phone))
  expect(statuses([await signIn(phone), await signIn(laptop)])).toEqual([429, 429])

  await post('/users/forgot-password', { email }, phone)
  const token = await emailedToken(email, /contraseña/)
  await succeed(post('/users/reset-password', { token, password }, phone))

  expect(statuses([await signIn(phone), await signIn(laptop)])).toEqual([200, 200])
  const others = await times(9, () => post('/users/login', { ...buyer(), password: '' }, phone))
  expect(refused(others)).toBe(6)
})

test('guessing a second step is slowed, from however many addresses', async () => {
  const { email, password, ...person } = await asNew('staff')
  const { recoveryCodes } = await turnOnTwoFactor({ ...person, password })
  const signIn = (code) => post('/users/login', { email, password, code }, unique())
  // A right code is no guess.
  expect((await signIn(recoveryCodes[1])).status).toBe(200)
  for (let turn = 0; turn < 10; turn++) expect((await signIn('wrong')).status).toBe(401)

  expect((await signIn(recoveryCodes[0])).status).toBe(429)
})

test('each alias of a GraphQL sign-in counts, with those by REST, and none is logged', async () => {
  const [from, { email }] = [unique(), buyer()]
  await times(8, () => post('/users/login', { email, password: '' }, from))
  const guess = (name) => `${name}: loginUser(email: "${email}", password: "") { token }`
  const query = `mutation { ${['a', 'b', 'c', 'd'].map(guess).join(' ')} }`

  const { errors } = (await post('/graphql', { query }, from)).body

  expect(errors.map(({ extensions }) => extensions.statusCode)).toEqual([400, 400, 429, 429])
  expect(cms.log()).not.toMatch(/APIError|ValidationError|GraphQLError/)
})

test.each(['/users/forgot-password', '/shop/account/sign-up'])(
  '%s is limited for one email, and not for its neighbours at that address',
  async (path) => {
    const [from, { email }] = [unique(), buyer()]
    const answers = []
    for (let turn = 0; turn < 11; turn++) answers.push(await post(path, { email }, from))
    answers.push(await post(path, { email: buyer().email }, from))
    expect(answers.map(({ status }) => status === 429).slice(9)).toEqual([false, true, false])
  },
)

test('the contact form is limited for each address', async () => {
  // With the trap filled in, so that no message is kept.
  const message = { ...buyer(), subject: 'Hola', message: 'Hola', fax: 'robot' }
  const from = unique()
  expect(refused(await times(22, () => post('/shop/messages', message, from)))).toBe(2)
})

test('only wrong discount codes count, and their limit leaves the cart on sale', async () => {
  const [from, { code }] = [unique(), await createDiscount()]
  const cart = { lines: [{ variantId, quantity: 1 }], delivery: 'pickup' }
  const quote = (discountCode?) => post('/shop/quote', { ...cart, discountCode }, from)
  expect(statuses(await times(3, () => quote(code)))).toEqual([200, 200, 200])

  expect(refused(await times(62, (turn) => quote(`GUESS${turn}`)))).toBe(2)

  expect((await quote(code)).status).toBe(429)
  expect((await order(buyer(), from)).status).toBe(201)
})

test('guessing a gift card is limited, by every route that takes one', async () => {
  const [from, { code }] = [unique(), await sellGiftCard(100)]
  const body = await orderBody([{ variantId, quantity: 1 }])
  const { token } = (await order(buyer(), from)).body
  const tries = [
    (giftCard) => post('/shop/gift-cards/check', { giftCard }, from),
    (giftCard) => post(`/shop/orders/${token}/gift-card`, { giftCard }, from),
    (code) => post('/shop/orders', { ...body, giftCard: { code, amount: 1 } }, from),
  ]
  expect(statuses(await times(3, () => tries[0](code)))).toEqual([200, 200, 200])

  expect(refused(await times(22, (turn) => tries[turn % 3](`GUESS${turn}`)))).toBe(2)

  expect((await tries[0](code)).status).toBe(429)
})

test('checkout is limited, but an order already placed is still answered', async () => {
  const [from, key] = [unique(), randomUUID()]
  const body = await orderBody([{ variantId, quantity: 1 }])
  const placed = await post('/shop/orders', body, from, key)

  const mispriced = { ...body, expectedTotal: 1 }
  expect(refused(await times(600, () => post('/shop/orders', mispriced, from)))).toBe(1)

  expect(await post('/shop/orders', body, from, key)).toEqual({ status: 200, body: placed.body })
})

test('the forms that ask for an email share one limit for each address', async () => {
  const [from, soldOut] = [unique(), await createProduct({ stock: 0 })]
  const answers = await times(44, (turn) =>
    post(`/shop/${turn % 2 ? 'newsletter' : 'stock-alerts'}`, { ...buyer(), ...soldOut }, from),
  )
  expect(refused(answers)).toBe(4)
})
