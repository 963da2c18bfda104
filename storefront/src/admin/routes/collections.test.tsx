import { screen, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as collections from './collections'
import * as signedIn from './signed-in'

const URL = '/admin/products/collections'
const API = '/api/staff/collections'

const product = (id) => ({ id, name: `Bag ${id}`, visible: true, thumbnail: null })
const SUN = {
  ...{ id: 'sun', slug: 'sol', version: '1', name: { es: 'Sol' }, description: {} },
  ...{ searchTitle: {}, searchDescription: {}, image: null, tags: [], usedIn: [] },
  products: [1, 2, 3].map(product),
}
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }))

/** Opens the form. `shop.stored` is what it reads, and `answers` are for its first writes. */
async function edit(stored = SUN, answers = []) {
  const shop = { stored, sent: [] }
  async function write({ request }) {
    shop.sent.push(request.method === 'DELETE' ? 'delete' : await request.json())
    return answers.shift() ?? HttpResponse.json(shop.stored)
  }
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@b.mx', role: 'staff' } }),
    ),
    http.get(API, () => HttpResponse.json({ items: [{ ...SUN, count: 3, visible: 3 }] })),
    http.get(`${API}/sun`, () => HttpResponse.json(shop.stored)),
    http.get('/api/staff/products', ({ request }) =>
      HttpResponse.json(listOf((request.url.includes('q=nine') ? [9] : [1, 2]).map(product))),
    ),
    http.patch(`${API}/sun`, write),
    http.delete('/api/product-collections/sun', write),
  )
  await renderRoute({ [URL]: collections }, { url: URL, layout: signedIn })
  await press('Edit Sol')
  await screen.findByLabelText('Name in Spanish')
  return shop
}

test('products are found, ticked, moved and taken out, and only that is sent', async () => {
  const shop = await edit()
  await press('Choose products')
  expect(await screen.findByRole('checkbox', { name: 'Bag 1' })).toBeChecked()
  await userEvent.type(screen.getByRole('searchbox'), 'nine')
  await userEvent.click(await screen.findByRole('checkbox', { name: 'Bag 9' }))
  await press('Done')
  await press('Move Bag 9 to the top')
  await press('Take out Bag 2')
  await press('Save collection')

  expect(await screen.findByText('Collection saved')).toBeVisible()
  const untouched = { name: {}, description: {}, searchTitle: {}, searchDescription: {} }
  expect(shop.sent).toEqual([{ version: '1', products: [9, 1, 3], ...untouched }])
})

test('one of many chosen products is found, and moved to the top', async () => {
  const ids = Array.from({ length: 60 }, (_, index) => index + 1)
  const shop = await edit({ ...SUN, products: ids.map(product) })
  const list = within(screen.getByRole('list', { name: 'Products chosen by hand' }))
  expect(list.queryByText('Bag 57')).toBeNull()
  await userEvent.type(screen.getByLabelText('Search the chosen ones…'), 'bag 57{Enter}')
  await list.findByText('Bag 57')
  await press('Move Bag 57 to the top')
  await press('Save collection')

  await screen.findByText('Collection saved')
  expect(shop.sent).toMatchObject([{ products: [57, ...ids.toSpliced(56, 1)] }])
})

test('someone else’s changes are shown, and kept beside this person’s', async () => {
  const shop = await edit(SUN, [refusal('edited_meanwhile')])
  await press('Move Bag 3 to the top')
  shop.stored = { ...SUN, version: '2', name: { es: 'Playa' }, products: [2, 3, 4].map(product) }
  await press('Save collection')

  const notice = await within(screen.getByRole('dialog')).findByRole('alert')
  expect(notice).toHaveTextContent('Name in Spanish: Playa')
  expect(screen.getByLabelText('Name in Spanish')).toHaveValue('Playa')
  await press('Save mine')
  await screen.findByText('Collection saved')
  expect(shop.sent[1]).toMatchObject({ version: '2', products: [3, 2, 4] })
})

test('a link that is taken is said beside its field, which gets the focus', async () => {
  await edit(SUN, [refusal('invalid', { fields: { slug: 'A category has it.' } })])
  await press('Save collection')
  expect(await screen.findByText('A category has it.')).toBeVisible()
  await expect.poll(() => document.activeElement).toHaveValue('sol')
})

test('a collection is deleted after asking, unless a page uses it', async () => {
  const shop = await edit({ ...SUN, usedIn: ['the home page'] })
  await press('Delete')
  const notice = within(await screen.findByRole('dialog', { name: '“Sol” is in use' }))
  expect(notice.getByText(/It appears in the home page/)).toBeVisible()
  await userEvent.click(notice.getByRole('button', { name: 'Close' }))

  shop.stored = SUN
  await press('Delete')
  const question = (await screen.findByText('Delete “Sol”?')).closest('dialog')
  await userEvent.click(within(question).getByRole('button', { name: 'Delete' }))
  expect(await screen.findByText('Collection deleted')).toBeVisible()
  expect(shop.sent).toEqual(['delete'])
})
