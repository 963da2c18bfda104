import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as login from './login'
import * as mailbox from './mailbox'
import * as orders from './orders'
import * as products from './products'
import * as signedIn from './signed-in'

const row = {
  ...tote,
  picture: null,
  stock: 3,
  status: 'low-stock',
  soldOut: [],
  unpriced: true,
  visible: false,
}
const answer = (path, body) => http.get(path, () => HttpResponse.json(body))

function open(url, role = 'staff', ...handlers) {
  mockApi.use(
    ...handlers,
    answer('/api/users/me', { user: { email: 'staff@example.com', role } }),
    answer('/api/staff/products', { ...listOf([row]), categories: [] }),
    answer('/api/:choices', { docs: [] }),
  )
  const pages = { '/admin/products': products, '/admin/orders': orders, '/admin/mailbox': mailbox }
  return renderRoute(pages, { url, layout: signedIn })
}

test('a wrong password is explained, and the email stays', async () => {
  mockApi.use(
    answer('/api/users/me', { user: null }),
    http.post('/api/users/login', () => HttpResponse.json({ errors: [] }, { status: 401 })),
  )
  const { user } = await renderRoute({ '/admin/login': login }, { url: '/admin/login' })
  await user.type(screen.getByLabelText('Email'), 'a@example.com')
  await user.type(screen.getByLabelText('Password'), 'wrong{Enter}')
  expect(await screen.findByRole('alert')).toHaveTextContent('Invalid email or password')
  expect(screen.getByLabelText('Email')).toHaveValue('a@example.com')
})

test.each([
  ['translator', 'Your work is in the CMS'],
  ['customer', 'This area is for staff'],
])('a %s is pointed elsewhere', async (role, title) => {
  await open('/admin/orders', role)
  expect(await screen.findByRole('heading', { name: title })).toBeVisible()
  expect(screen.queryByText('Orders')).toBeNull()
})

test('times are on the shop’s clock, not the browser’s', async () => {
  const email = { id: 'a', to: 'a@example.com', subject: 'Hola', createdAt: '2026-01-01T03:00:00Z' }
  await open('/admin/mailbox', 'admin', answer('/api/staff/mailbox', listOf([email])))
  expect(await screen.findByText(/Dec 31, 2025, 9:00/)).toBeVisible()
})

test('the star lights at once, and goes out when saving fails', async () => {
  let fail
  const failure = new Promise((resolve) => (fail = () => resolve(refusal('failed'))))
  const saving = http.patch('/api/staff/products/2', () => failure)
  const { user } = await open('/admin/products', 'staff', saving)
  const star = await screen.findByLabelText('Feature Palm tote')
  expect(star.closest('tr')).toHaveTextContent(/No price.*Hidden.*Low Stock/)
  await user.click(star)
  expect(star).toHaveAttribute('aria-pressed', 'true')
  fail()
  await screen.findByText('Update failed')
  await waitFor(() => expect(star).toHaveAttribute('aria-pressed', 'false'))
})

test('a list that failed to load can be refreshed', async () => {
  const failing = http.get('/api/staff/orders', () => refusal('forbidden'))
  const { user } = await open('/admin/orders', 'staff', failing)
  const refresh = await screen.findByText('Refresh Orders')
  mockApi.use(answer('/api/staff/orders', listOf([])))
  await user.click(refresh)
  expect(await screen.findByText('No orders yet')).toBeVisible()
})

test('the form names its mistakes, and asks before discarding what was typed', async () => {
  const { user } = await open('/admin/products')
  await user.click(await screen.findByText('Add Product'))
  const price = await screen.findByLabelText('Price')
  await user.type(price, '-5')
  await user.click(screen.getByText('Add Product', { selector: '[type=submit]' }))
  expect(price).toHaveAccessibleDescription(/amount of 0 or more/)
  expect(screen.getByLabelText('Name in Spanish')).toHaveFocus()
  await user.click(screen.getByText('Cancel'))
  await user.click(screen.getByText('Keep editing'))
  expect(price).toHaveValue('-5')
})
