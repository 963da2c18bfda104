import { randomUUID } from 'node:crypto'
import { afterAll, expect, test, vi } from 'vitest'
import { succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { spawnCms } from '../support/cms-server'
import { act, orderBody } from '../support/orders'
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

async function post(path, body, from) {
  const headers = {
    'Content-Type': 'application/json',
    'X-Forwarded-For': from,
    'Idempotency-Key': randomUUID(),
  }
  const response = await fetch(`${cms.url}/api${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  })
  return { status: response.status, body: await response.json() }
}

async function order(customer, from, quantity = 1) {
  return post('/shop/orders', await orderBody([{ variantId, quantity }], { customer }), from)
}

test('one email holds five unpaid orders at most, even at once, and paying frees a place', async () => {
  const customer = buyer()

  const answers = await Promise.all(Array.from({ length: 7 }, () => order(customer, unique())))

  expect(statuses(answers)).toEqual([201, 201, 201, 201, 201, 429, 429])
  expect(answers.find(({ status }) => status === 429).body.error.code).toBe('too_many_unpaid')
  await succeed(act(answers.find(({ status }) => status === 201).body, 'pay'))
  expect((await order(customer, unique())).status).toBe(201)
})

test('one address cannot hold the shop under many emails', async () => {
  const from = unique()
  const answers = []
  for (let turn = 0; turn < 3; turn++) answers.push(await order(buyer(), from, 99))
  expect(statuses(answers)).toEqual([201, 201, 429])
})

test('guessing a password is slowed for the guesser, and not for its owner', async () => {
  const { email, password } = await asNew('staff')
  const guesser = unique()
  for (let turn = 0; turn < 10; turn++)
    await post('/users/login', { email, password: 'wrong' }, guesser)

  expect((await post('/users/login', { email, password }, guesser)).status).toBe(429)
  expect((await post('/users/login', { email, password }, unique())).status).toBe(200)
})

test('guessing a second step is slowed, from however many addresses', async () => {
  const { email, password, ...person } = await asNew('staff')
  const { recoveryCodes } = await turnOnTwoFactor({ ...person, password })
  const signIn = (code) => post('/users/login', { email, password, code }, unique())
  for (let turn = 0; turn < 10; turn++) expect((await signIn('wrong')).status).toBe(401)

  expect((await signIn(recoveryCodes[0])).status).toBe(429)
})
