import { screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as categories from './categories'
import * as signedIn from './signed-in'

const URL = '/admin/products/categories'
const API = '/api/staff/categories'

const category = (id, name, more = {}) => ({
  ...{ id, slug: id, name, shortName: {}, department: 'home', sizeGuide: null },
  ...{ products: 0, visible: 0, ...more },
})
const items = [
  category('velas', { es: 'Velas' }, { products: 1200, visible: 3, sizeGuide: 'guide' }),
  category('candles', { es: 'VELAS', en: 'Candles' }, { shortName: { en: 'Candles' } }),
  category('tops', { en: 'Clothing - Tops' }, { shortName: { en: 'Tops' } }),
  category('uncategorized', { en: 'Uncategorized' }),
]

/** Gives the bodies that were sent. `answers` are for the first writes, and later ones succeed. */
async function open({ linkedFrom = [], answers = [] } = {}) {
  const sent = []
  async function write({ request }) {
    sent.push(request.method === 'DELETE' ? 'delete' : await request.json())
    return answers.shift() ?? HttpResponse.json({ items })
  }
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@b.mx', role: 'staff' } }),
    ),
    http.get(API, () => HttpResponse.json({ items })),
    http.get(`${API}/:id`, ({ params }) =>
      HttpResponse.json({ ...items.find(({ id }) => id === params.id), linkedFrom }),
    ),
    http.all(`${API}*`, write),
    http.delete('/api/categories/:id', write),
  )
  await renderRoute({ [URL]: categories }, { url: URL, layout: signedIn })
  await screen.findByText('Uncategorized')
  return sent
}

const press = (name) => userEvent.click(screen.getByRole('button', { name }))

test('the list warns of repeated names, and says what the shop shows', async () => {
  await open()
  expect(screen.getAllByText('Repeated name')).toHaveLength(2)
  expect(screen.getByText('In the shop: Tops')).toBeVisible()
  expect(screen.getByText('1,200 products')).toHaveAttribute(
    'href',
    '/admin/products?category=velas',
  )
})

test.each([
  ['Velas', 'Velas', { name: { en: '!' }, shortName: { en: '' } }],
  ['Candles', 'Candles', { name: { en: 'Candles!' }, shortName: { en: '' } }],
  ['Tops', 'Clothing - Tops', { name: { en: 'Clothing - Tops!' }, shortName: { en: 'Tops' } }],
])('renaming %s sends one language, and only a short name of its own', async (_, name, body) => {
  const sent = await open()
  await press(`Edit ${name}`)
  await userEvent.type(screen.getByLabelText('Name in English'), '!')
  await press('Save')
  await waitFor(() => expect(sent).toEqual([body]))
})

test('a merge says what it will do, and can be pressed again after a lost answer', async () => {
  const sent = await open({ linkedFrom: ['the home page'], answers: [HttpResponse.error()] })
  await press('Edit Velas')
  await press('Merge into another')
  await press('Merge')
  expect(sent).toEqual([])

  await userEvent.selectOptions(screen.getByLabelText('Category that stays'), 'candles')
  await screen.findByText(/1,200 products will move to “Candles”/)
  expect(screen.getByRole('alertdialog')).toHaveTextContent(/the home page.*lose their size guide/)
  await press('Merge')
  await screen.findByText('Press Merge again to finish.')
  await press('Merge')
  await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull())
  expect(sent).toEqual([{ into: 'candles' }, { into: 'candles' }])
})

test('only a category that nothing depends on is deleted', async () => {
  const sent = await open()
  await press('Edit Uncategorized')
  expect(screen.queryByText('Delete')).toBeNull()
  await press('Cancel')

  await press('Edit Velas')
  await press('Delete')
  expect(screen.getByText(/It has 1,200 products/)).toBeVisible()
  expect(screen.queryByRole('button', { name: 'Delete' })).toBeNull()
  await press('Cancel')

  await press('Edit Candles')
  await press('Delete')
  await press('Delete')
  await waitFor(() => expect(sent).toEqual(['delete']))
})

test('the keyboard moves a category as far as the end, and the order is sent once', async () => {
  const sent = await open()
  await press('Reorder')
  await press('Move Candles down')
  await userEvent.keyboard('{Enter}{Enter}')
  expect(within(screen.getByRole('dialog')).getByRole('status')).toHaveTextContent('place 3 of 3')
  await press('Move Tops to the top')
  await press('Save the order')
  await waitFor(() => expect(sent).toEqual([{ order: ['tops', 'velas', 'candles'] }]))
})
