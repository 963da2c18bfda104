import { screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { MAX_BULK } from '@vitrina/shared/catalog/bulk-change'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import * as products from '~/admin/routes/products'
import * as signedIn from '~/admin/routes/signed-in'
import { mockApi, refusal } from '~/testing/mock-api'
import { tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'

const rows = [1, 2].map((id) => ({
  ...{ ...tote, id, name: `Bag ${id}`, picture: null },
  ...{ stock: 3, status: 'low-stock', soldOut: [], visible: true },
}))
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }))
const tick = async (name) => userEvent.click(await screen.findByLabelText(`Select ${name}`))

/** Selects all, and gives the writes that are sent. `answers` are for the first of them. */
async function selectAll(total, answers = []) {
  const sent = []
  async function write({ request }) {
    const body = await request.json()
    const key = request.headers.get('Idempotency-Key')
    sent.push({ path: new URL(request.url).pathname, key, ...body })
    return answers.shift() ?? HttpResponse.json({ id: 'made', count: body.ids?.length })
  }
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@b.mx', role: 'staff' } }),
    ),
    http.get('/api/staff/products', () =>
      HttpResponse.json({ items: rows, total, page: 1, pages: total / 2, categories: [] }),
    ),
    http.get('/api/staff/product-ids', ({ request }) =>
      HttpResponse.json({ ids: request.url.endsWith('?q=bag') ? upTo(total) : [] }),
    ),
    http.get('/api/staff/collections', () =>
      HttpResponse.json({ items: [{ id: 'sun', name: { es: 'Sol' } }] }),
    ),
    http.get('/api/:choices', () => HttpResponse.json({ docs: [] })),
    http.get('/api/staff/categories', () => HttpResponse.json({ items: [] })),
    http.all('/api/staff/*', write),
  )
  const url = '/admin/products?q=bag'
  await renderRoute({ '/admin/products': products }, { url, layout: signedIn })
  await tick('Bag 1')
  await press(`Select all ${total.toLocaleString('en')}`)
  return sent
}

async function choose(action) {
  await press('Change')
  await userEvent.selectOptions(await screen.findByLabelText('What to do'), action)
}

test('“Select all” takes all that the filters find, less what is unticked, and says how many', async () => {
  const sent = await selectAll(140)
  await tick('Bag 2')
  await choose('Add tags')
  expect(screen.getByRole('heading', { name: 'Change 139 products' })).toBeVisible()
  await userEvent.type(screen.getByLabelText('Tags'), 'boda, Mamá{Enter}')

  expect(await screen.findByText('139 products updated')).toBeVisible()
  expect(sent).toMatchObject([{ addTags: ['boda', 'Mamá'], ids: upTo(140).toSpliced(1, 1) }])
})

test('another filter ends the selection', async () => {
  await selectAll(140)
  expect(screen.getByText('140 selected')).toBeVisible()
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Status' }), 'low-stock')
  await expect.poll(() => screen.queryByText(/selected/)).toBeNull()
})

test('after a lost answer it goes on from the same batch, with the same key', async () => {
  const answers = [HttpResponse.json({ count: MAX_BULK }), HttpResponse.error()]
  const sent = await selectAll(2 * MAX_BULK + 2, answers)
  await choose('Lower the price by a percent')
  await userEvent.type(screen.getByLabelText('Percent'), '10{Enter}')

  expect(await screen.findByText(/it won’t be done twice/)).toBeVisible()
  expect(screen.getByText('500 of 1,002 products updated')).toBeVisible()
  expect(screen.getByLabelText('Percent')).toBeDisabled()
  await press('Continue')

  expect(await screen.findByText('1,002 products updated')).toBeVisible()
  expect(sent.map(({ ids }) => ids[0])).toEqual([1, 501, 501, 1001])
  const keys = sent.map(({ key }) => key)
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 1, 3])
})

test('it names the products that are refused, and can go on without them', async () => {
  const fields = { 'ids.1': 'Too cheap.', 'ids.3': 'Gone.' }
  const sent = await selectAll(4, [refusal('invalid', { fields })])
  await choose('Feature')
  await press('Apply')

  expect(await screen.findByRole('alert')).toHaveTextContent('Bag 2: Too cheap.#4: Gone.')
  await press('Continue without 2 products')
  expect(await screen.findByText('2 products updated')).toBeVisible()
  expect(sent[1].ids).toEqual([1, 3])
})

test('a new collection is made once, even if filling it takes two tries', async () => {
  const sent = await selectAll(4, [HttpResponse.json({ id: 'made' }), HttpResponse.error()])
  await choose('Add to a collection')
  await userEvent.selectOptions(screen.getByLabelText('Collection'), 'A new one…')
  await userEvent.type(screen.getByLabelText('Name in English'), 'Bags{Enter}')
  await screen.findByRole('alert')
  await press('Apply')

  expect(await screen.findByText('4 products updated')).toBeVisible()
  const filling = { path: '/api/staff/collections/made/products', action: 'add', ids: upTo(4) }
  expect(sent).toMatchObject([{ name: { en: 'Bags' } }, filling, filling])
})

test('taking products out of a collection says how many a tag keeps in it', async () => {
  await selectAll(4, [HttpResponse.json({ count: 4, keptByTag: 3 })])
  await choose('Remove from a collection')
  await screen.findByRole('option', { name: 'Sol' })
  await userEvent.selectOptions(screen.getByLabelText('Collection'), 'Sol')
  await press('Apply')
  expect(await screen.findByText(/3 are still in the collection/)).toBeVisible()
  expect(screen.getByText('1 product updated')).toBeVisible()
})
