import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import * as products from '~/admin/routes/products'
import * as signedIn from '~/admin/routes/signed-in'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'

const row = { ...tote, picture: null, stock: 3, status: 'low-stock', soldOut: [], visible: true }

function open(answer, stored = [row]) {
  localStorage.setItem(
    'adminProducts',
    typeof stored === 'string' ? stored : JSON.stringify(stored),
  )
  const user = { email: 'staff@example.com', role: 'staff' }
  mockApi.use(
    http.get('/api/users/me', () => HttpResponse.json({ user })),
    http.get('/api/staff/products', answer),
  )
  return renderRoute({ '/admin/products': products }, { url: '/admin/products', layout: signedIn })
}

test('the last list shows, with a notice, when the shop cannot be reached', async () => {
  await open(() => HttpResponse.error())
  expect(await screen.findByText(/last list loaded on this device/)).toBeVisible()
  expect(screen.getByText('Palm tote')).toBeVisible()
})

test('a list kept by an earlier version, which names no sold-out sizes, still shows', async () => {
  await open(() => HttpResponse.error(), [{ ...row, soldOut: undefined }])
  expect(await screen.findByText('Palm tote')).toBeVisible()
})

test('an empty answer replaces the last list', async () => {
  await open(() => HttpResponse.json({ ...listOf([]), categories: [] }))
  expect(await screen.findByText('No products yet')).toBeVisible()
  expect(screen.getByRole('link', { name: 'Import products' })).toHaveAttribute(
    'href',
    '/admin/products/import',
  )
  expect(localStorage.getItem('adminProducts')).toBe('[]')
})

test.each([
  ['access is refused', 'forbidden', [row]],
  ['it is empty', 'failed', []],
])('the last list stays out of sight when %s', async (_, code, stored) => {
  await open(() => refusal(code), stored)
  expect(await screen.findByText('Failed to load products')).toBeVisible()
  expect(screen.queryByRole('table')).toBeNull()
  expect(screen.queryByText('Error loading products')).toBeNull()
})

test.each([
  ['is cut short', '[{"id":'],
  ['has rows that can’t be drawn', [{ id: 2 }]],
  ['is no list', 'null'],
])('a last list that %s is said to be damaged when it is needed', async (_, stored) => {
  await open(() => refusal('failed'), stored)
  expect(await screen.findByText('Failed to load products from backup')).toBeVisible()
  expect(await screen.findByText(/^There was a problem loading the products/)).toBeInTheDocument()
  expect(screen.getAllByText('Error loading products')).toHaveLength(2)
  expect(screen.queryByRole('table')).toBeNull()
})

test('a damaged list that is not needed is replaced without a word', async () => {
  await open(() => HttpResponse.json({ ...listOf([row]), categories: [] }), '[{"id":')
  expect(await screen.findByText('Palm tote')).toBeVisible()
  expect(screen.queryByText('Error loading products')).toBeNull()
  expect(JSON.parse(localStorage.getItem('adminProducts'))).toMatchObject([{ id: row.id }])
})
