import { screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import * as products from '~/admin/routes/products'
import * as signedIn from '~/admin/routes/signed-in'
import { mockApi } from '~/testing/mock-api'
import { listOf, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'

const row = { ...tote, picture: null, stock: 7, status: 'low-stock', soldOut: [], featured: false }
const colors = ['Black', 'Café', 'Teal', ...Array.from({ length: 267 }, (_, n) => `Shade ${n}`)]
const variant = (id, price, stock) => ({ id, price, stock, optionValues: [id] })
const saved = {
  ...{ id: row.id, name: { en: row.name }, description: {} },
  ...{ images: [], options: ['color'], visible: true, featured: false },
  variants: [variant('Black', 100, 7), variant('Teal', 100, 0), variant('Shade 200', 0, 0)],
}

/** Gives the list of what gets saved. */
async function open(url = '/admin/products') {
  const sent = []
  const answer = (path, body) => http.get(`/api/${path}`, () => HttpResponse.json(body))
  const values = colors.map((id) => ({ id, key: id, option: 'color', label: { en: id } }))
  mockApi.use(
    answer('users/me', { user: { email: 'staff@example.com', role: 'staff' } }),
    answer('staff/products', { ...listOf([row]), categories: [] }),
    answer('staff/products/:id', saved),
    answer('categories', { docs: [] }),
    answer('options', { docs: [{ id: 'color', key: 'color', name: { en: 'Color' } }] }),
    answer('option-values', { docs: values }),
    http.patch('/api/staff/products/:id', async ({ request }) => {
      sent.push(await request.json())
      return HttpResponse.json(saved)
    }),
  )
  await renderRoute({ '/admin/products': products }, { url, layout: signedIn })
  return sent
}

async function edit() {
  const sent = await open()
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  await screen.findByText('Update Product')
  return sent
}

const press = (text) => userEvent.click(screen.getByText(text))
const question = async (title) =>
  within((await screen.findByText(title)).closest('[role=alertdialog]'))

test('a price left blank is asked about, and saved only on a yes', async () => {
  const sent = await edit()
  await userEvent.clear(screen.getAllByLabelText('Price')[1])
  await press('Update Product')
  expect((await question('Save without a price?')).getByText(/sold out.*: Teal\.$/)).toBeVisible()
  await press('Keep editing')
  expect(sent).toEqual([])

  await press('Update Product')
  await press('Save anyway')
  await waitFor(() => expect(sent).toMatchObject([{ variants: [{}, { price: 0 }, {}] }]))
})

test('removing a variant that has units says how many, and asks', async () => {
  const sent = await edit()
  await userEvent.click(screen.getByLabelText('Remove Black'))
  await press('Update Product')
  expect((await question('Write off their units?')).getByText(/Black \(7 units\)/)).toBeVisible()
  expect(sent).toEqual([])
})

test('nothing is asked about an empty variant, or a price that was already missing', async () => {
  const sent = await edit()
  await userEvent.click(screen.getByLabelText('Remove Teal'))
  await press('Update Product')
  await waitFor(() => expect(sent).toHaveLength(1))
})

test('deleting a product says how many units go with it', async () => {
  await open()
  await userEvent.click(await screen.findByLabelText('Delete Palm tote'))
  expect(await screen.findByText(/Its 7 units will be written off/)).toBeVisible()
})

test('among hundreds of colors one is found by typing, and the chosen ones stay in sight', async () => {
  const sent = await edit()
  await press('Sizes and colors')
  const search = screen.getByLabelText('Search in Color')
  const shown = () =>
    [...search.closest('fieldset').querySelectorAll('[aria-pressed]')].map(
      (button) => button.textContent,
    )
  expect(shown().length).toBeLessThan(30)

  await userEvent.type(search, 'cafe{Enter}')
  expect(shown()).toEqual(['Black', 'Café', 'Teal', 'Shade 200'])
  await userEvent.type(search, 'x')
  expect(screen.getByText(/Nothing matches “cafex”/)).toBeVisible()
  expect(sent).toEqual([])
})

test('a filter on a category that is gone still shows as a filter', async () => {
  await open('/admin/products?category=rebozos')
  await screen.findByText('Palm tote')
  expect(screen.getByLabelText('Category')).toHaveValue('rebozos')
})
