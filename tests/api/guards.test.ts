import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { shopUrl, visitor } from '../support/api'
import { createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

const people = { visitor, owner: await asOwner(), staff: await asNew('staff') }
const { owner, staff } = people
const nested = (levels) => JSON.parse('{"a":'.repeat(levels) + '1' + '}'.repeat(levels))

describe('a private field', () => {
  test.each([
    ['owner', '/users', 'hash'],
    ['owner', '/users', 'salt'],
    ['owner', '/users', 'resetPasswordToken'],
    ['owner', '/users', 'sessions.id'],
    ['owner', '/users', 'sessions.0.id'],
    ['owner', '/stock-movements', 'user.hash'],
    ['owner', '/stock-movements', 'user__salt'],
    ['staff', '/orders', 'idempotencyKey'],
    ['staff', '/orders', 'clientHash'],
    ['staff', '/orders', 'shortHold'],
    ['staff', '/reviews', 'order.idempotencyKey'],
  ])('is no filter and no order for %s at %s: %s', async (who, path, field) => {
    const queries = [
      `where[${field}][exists]=true`,
      `where[or][0][${field}][like]=a`,
      `sort=-${field}`,
    ]
    for (const query of queries)
      expect((await people[who].get(`${path}?${query}`)).status, query).toBe(400)
  })

  test('is not given to those who select it', async () => {
    const select = 'select[hash]=true&select[salt]=true&select[idempotencyKey]=true'
    for (const path of ['/users', '/orders']) {
      const { docs } = (await owner.get(`${path}?${select}&showHiddenFields=true&limit=1`)).body
      expect(Object.keys(docs[0]).filter((key) => key !== 'collection')).toEqual(['id'])
    }
  })

  test('is no filter and no order in GraphQL', async () => {
    for (const input of ['where: { idempotencyKey: { like: "a" } }', 'sort: "idempotencyKey"']) {
      const { errors } = await staff.graphql(`{ Orders(${input}) { totalDocs } }`)
      expect(errors[0].extensions.name).toBe('QueryError')
    }
  })
})

test('a relation tells nothing of rows that the person cannot read', async () => {
  const byOwner = `/stock-movements?depth=0&where[user.email][equals]=${owner.email}`
  await createProduct({ stock: 3 })
  expect((await owner.get(byOwner)).body.totalDocs).toBeGreaterThan(0)
  expect((await staff.get(byOwner)).body.totalDocs).toBe(0)

  expect((await staff.get('/stock-movements?sort=user.email')).status).toBe(400)
  expect((await visitor.get('/products?depth=0&sort=category.name')).status).toBe(200)
  expect((await staff.get('/products/versions?depth=0&sort=-version.name')).status).toBe(200)
})

test.each(['', '$name', 'a,b,c,d,e,f'])('sort=%s is refused', async (sort) => {
  expect((await visitor.get(`/products?sort=${sort}`)).status).toBe(400)
})

test('a filter may have 12 levels and 200 parts, however it is sent', async () => {
  const condition = { featured: { equals: true } }
  const deep = (levels) => (levels ? { and: [deep(levels - 1)] } : condition)
  const wide = (count) => ({ or: Array(count).fill(condition) })
  const inUrl = (where) => visitor.get(`/products/count?where=${JSON.stringify(where)}`)
  const answers = await Promise.all([deep(5), deep(6), wide(99), wide(100)].map(inUrl))
  expect(answers.map(({ status }) => status)).toEqual([200, 400, 200, 400])

  const { errors } = await visitor.graphql(
    'query ($where: Product_where) { Products(where: $where) { totalDocs } }',
    { where: { OR: wide(100).or } },
  )
  expect(errors[0].extensions).toMatchObject({ statusCode: 400, data: { field: 'where' } })
})

test('JSON of more than 100 levels is refused by every kind of route', async () => {
  const body = { name: nested(100) }
  const answers = await Promise.all([
    visitor.post('/shop/quote', body),
    owner.post('/categories', body),
    owner.post('/globals/footer', body),
    visitor.post('/graphql', { query: '{ Products { totalDocs } }', variables: body }),
  ])
  for (const { status, body } of answers)
    expect([status, JSON.stringify(body)]).toEqual([
      400,
      expect.stringMatching(/grande|large|levels/),
    ])
})

test.each(
  [{ $max: { extra: 'x' } }, { 'social.0.url': 'x' }, [{ $set: { extra: 'x' } }]].map((body) => [
    body,
  ]),
)('the body %j does not reach the database as a command', async (body) => {
  const { documentId } = await createProduct()
  const answers = [
    await owner.post('/globals/footer', body),
    await owner.patch(`/products/${documentId}`, body),
  ]
  expect(answers.map(({ status }) => status)).toEqual([400, 400])
})

test('a path inside a group does not let a translator change a price', async () => {
  const price = async () => (await visitor.get('/shop/site')).body.shipping.express
  const before = await price()
  const translator = await asNew('translator')
  const { shipping } = (await owner.get('/globals/settings')).body
  const answer = await translator.post('/globals/settings', {
    shipping: { ...shipping, 'express.price': 1 },
  })
  expect([answer.status, await price()]).toEqual([400, before])
})

test('a costly GraphQL query is refused before it runs', async () => {
  const aliases = Array.from({ length: 11 }, (_, at) => `a${at}: Products { totalDocs }`)
  const relations = Array.from({ length: 100 }, (_, at) => `a${at}: category { id }`)
  expect(await visitor.graphql(`{ ${aliases} }`)).toEqual({
    errors: [{ message: 'A query may have at most 10 fields at its root.' }],
  })
  const { errors } = await visitor.graphql(`{ Products { docs { ${relations} } } }`)
  expect(errors[0].message).toContain('maximum complexity of 1000')
})

test.each([
  ['/products?where={', 400],
  ['/products?where[number][equals]=a', 400],
  ['/products?where[handle][like]=%00', 400],
  ['/products/%E0%A4%A', 404],
  ['/shop/products/%E0%A4%A', 404],
])('%s can’t be read, and gets %i', async (path, status) => {
  expect((await visitor.get(path)).status).toBe(status)
})

test.each([
  ['GET', '/products?where={'],
  ['GET', '/products?where[number][near]=a'],
  ['GET', '/products/%E0%A4%A'],
  ['POST', '/users/login', '{'],
  ['POST', '/graphql', '{'],
  ['POST', '/graphql', '{"query":"query ($id: String!) { Product(id: $id) { id } }"}'],
])('%s %s fails without a stack trace', async (method, path, body?) => {
  const headers = { 'Content-Type': 'application/json' }
  const answer = await fetch(`${shopUrl}/api${path}`, { method, headers, body })
  const text = await answer.text()
  expect(!answer.ok || text.includes('"errors"')).toBe(true)
  expect(text).not.toMatch(/node_modules|\.(js|ts):\d+|"stack"/)
})

test.each(['/es', '/es/no-such-page', '/admin/login', '/cms'])(
  'the policy of %s allows its inline scripts, and no others',
  async (path) => {
    const page = await fetch(shopUrl + path, { headers: { Authorization: `JWT ${owner.token}` } })
    const allowed = /script-src 'self' ([^;]+)/.exec(page.headers.get('content-security-policy'))[1]
    const scripts = (await page.text()).matchAll(
      /<script(?![^>]*(?:src=|json))([^>]*)>(.*?)<\/script>/gs,
    )
    const needed = [...scripts].map(([, attributes, code]) => {
      const nonce = /nonce="(\w+)"/.exec(attributes)?.[1]
      return nonce
        ? `'nonce-${nonce}'`
        : `'sha256-${createHash('sha256').update(code).digest('base64')}'`
    })
    expect(new Set(allowed.split(' '))).toEqual(new Set(needed))
  },
)
