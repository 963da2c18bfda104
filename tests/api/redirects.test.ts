import { MongoClient } from 'mongodb'
import { expect, onTestFinished, test } from 'vitest'
import { client, shopUrl, succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { visit } from '../support/links'
import { asOwner } from '../support/people'

const owner = await asOwner()
const add = (from, to) => owner.post('/redirects', { from, to }, { 'Accept-Language': 'en' })
const problemOf = async (call) => (await call).body.errors?.[0].data.errors[0]
const listed = async (q) => (await succeed(owner.get(`/staff/redirects?q=${q}`))).items
const missing = async (word) =>
  (await succeed(owner.get('/staff/missing-pages'))).items.filter(({ path }) => path.includes(word))

async function sendFile(path, lines) {
  const response = await fetch(`${shopUrl}/api/staff/redirect-imports${path}`, {
    method: 'POST',
    headers: { Authorization: `JWT ${owner.token}` },
    body: lines.join('\r\n'),
  })
  return { status: response.status, body: await response.json() }
}

test('a redirect works as soon as it is added, changed or deleted', async () => {
  const from = unique('/pages/vieja-')
  expect(await visit(from)).toEqual([404, null])

  const { doc } = await succeed(
    add(`https://old.example${from.toUpperCase()}/?a=1`, `${shopUrl}/about`),
  )
  expect(doc).toMatchObject({ from, to: '/about' })
  expect(await visit(`/en${from}/?utm_source=ig`)).toEqual([301, '/en/about?utm_source=ig'])
  expect(await visit(from)).toEqual([301, '/about'])

  await succeed(owner.patch(`/redirects/${doc.id}`, { to: '/products?sort=rating' }))
  expect(await visit(from)).toEqual([301, '/products?sort=rating'])
  await succeed(owner.delete(`/redirects/${doc.id}`))
  expect(await visit(from)).toEqual([404, null])
})

test('a refusal names the field and the reason', async () => {
  const { id, slug } = await createProduct()
  const taken = unique('/a-')
  await succeed(add(taken, '/about'))

  for (const [from, to, path, words] of [
    [unique('/'), 'https://other.example', 'to', 'this shop'],
    [unique('/'), '//other.example', 'to', 'this shop'],
    [unique('/'), undefined, 'to', 'this shop'],
    ['rebajas', '/', 'from', 'after the domain'],
    ...['/admin', '/CMS/login', '/en/api/shop'].map((each) => [
      each,
      '/',
      'from',
      'in order to work',
    ]),
    ...[
      '/',
      '/es/cart',
      '/pages/terms',
      '/collections/uncategorized',
      `/products/${slug}`,
      `/products/${id}`,
    ].map((each) => [each, '/blog', 'from', 'opens a page']),
    [`${taken}/`, '/', 'from', 'already leads to /about'],
    [`/products/x${slug}`, `/productos/x${slug}/`, 'to', 'circles'],
  ]) {
    expect(await problemOf(add(from, to)), from).toMatchObject({
      path,
      message: expect.stringContaining(words),
    })
  }
})

test('of redirects saved at once that would make a loop, one is refused', async () => {
  const paths = [1, 2, 3, 4].map(() => unique('/ring-'))
  const answers = await Promise.all(
    paths.map((from, index) => add(from, paths[(index + 1) % paths.length])),
  )
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 400])
})

test('a page that comes to be at `from` wins, and the list says so, as it does of a dead end', async () => {
  const word = unique()
  await succeed(add(`/products/${word}`, '/about'))
  await succeed(add(`/${word}-dead`, '/pages/never-written'))
  await succeed(add(`/${word}-fine`, '/productos'))
  await createProduct({ slug: word })

  expect(await visit(`/products/${word}`)).toEqual([200, null])
  expect((await listed(word)).map(({ state }) => state)).toEqual(['working', 'broken', 'unused'])
})

test('a file’s errors name their rows, and stop it unless they are skipped', async () => {
  const at = `/${unique()}`
  await succeed(add(`${at}/same`, '/about'))
  await succeed(add(`${at}/moved`, '/about'))
  const file = [
    'Redirect from,Redirect to',
    `${at}/same,/about`,
    `${at}/moved,/contact`,
    `https://old.example${at}/a,https://old.example${at}/b`,
    `${at}/b,${at}/a`,
    `${at}/out,https://other.example/`,
    '/cart,/about',
    `${at}/A/,/blog`,
  ]
  const problems = [
    { row: 5, column: 'Redirect to', code: 'redirectLoop' },
    { row: 6, column: 'Redirect to', code: 'redirectTo' },
    { row: 7, column: 'Redirect from', code: 'redirectLive' },
    { row: 8, column: 'Redirect from', code: 'redirectRepeated' },
  ]
  const outcome = { added: 1, changed: 1, unchanged: 1, leftOut: 4, problems }

  expect(await sendFile('/preview', file)).toMatchObject({ status: 200, body: outcome })
  expect(await sendFile('', file)).toMatchObject({ status: 400, body: { problems } })
  expect(await listed(at)).toHaveLength(2)

  expect(await sendFile('?skipErrors=1', file)).toMatchObject({ status: 200, body: outcome })
  expect([await visit(`${at}/moved`), await visit(`${at}/a`)]).toEqual([
    [301, '/contact'],
    [301, `${at}/b`],
  ])
  expect((await sendFile('/preview', file)).body).toMatchObject({
    added: 0,
    changed: 0,
    unchanged: 3,
  })
})

test('404s are counted without their queries, until they are redirected or dismissed', async () => {
  const word = unique('falta-').replace(/\d/g, 'x')
  const [common, rare] = [`/products/${word}`, `/${word}/rara`]
  await Promise.all(
    [`${common}?email=a@b.mx`, `/en${common}/`, common, common, common, rare, rare, rare, rare].map(
      visit,
    ),
  )

  await expect
    .poll(() => missing(word), { timeout: 15_000 })
    .toMatchObject([
      { path: common, visits: 5 },
      { path: rare, visits: 4 },
    ])
  await succeed(add(common, '/products'))
  const [left] = await missing(word)
  expect(left.path).toBe(rare)
  await succeed(owner.delete(`/staff/missing-pages/${left.id}`))
  expect(await missing(word)).toEqual([])
})

test('the list of 404s keeps the commonest and the latest, and no more than 500', async () => {
  const mongo = new MongoClient(process.env.DATABASE_URI)
  const pages = mongo.db().collection('missing-pages')
  const word = unique('/flood-')
  onTestFinished(async () => {
    await pages.deleteMany({ path: new RegExp(`^${word}`) })
    await mongo.close()
  })
  const report = (visits) =>
    succeed(client(undefined, process.env.CMS_URL).post('/internal/missing-pages', { visits }))

  await report([[`${word}/common`, 50]])
  for (let batch = 0; batch < 7; batch++)
    await report(Array.from({ length: 100 }, (_, index) => [`${word}/${batch}-${index}`, 2]))
  await report([[`${word}/new`, 1]])

  expect(await pages.countDocuments()).toBeLessThanOrEqual(500)
  expect(await pages.countDocuments({ path: { $in: [`${word}/common`, `${word}/new`] } })).toBe(2)
})
