import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { filters, listOf, shirt, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as collections from './collections'

function openCollections(...handlers) {
  mockApi.use(
    ...handlers,
    http.get('/api/shop/collections', () => HttpResponse.json({ items: [] })),
    http.get('/api/shop/filters', () => HttpResponse.json(filters)),
    http.get('/api/shop/products', ({ request }) =>
      HttpResponse.json(listOf([request.url.includes('category=bags&limit=4') ? tote : shirt])),
    ),
  )
  return renderRoute({ '/collections': collections }, { url: '/collections' })
}

test('the arrow keys go round the tabs, and the address follows', async () => {
  const { user, router } = await openCollections()
  expect(screen.getByRole('tabpanel', { name: 'Tops' })).toHaveTextContent('Linen shirt')

  await user.keyboard('{Tab}{ArrowLeft}')

  expect(await screen.findByRole('link', { name: 'Palm tote' })).toBeVisible()
  expect(screen.getByRole('tab', { name: 'Bags', selected: true })).toHaveFocus()
  expect(router.state.location.search).toBe('?category=bags')
})

test('collections come before the categories’ tabs, and lead to their pages', async () => {
  const items = [{ slug: 'madres', name: 'Mother’s Day', picture: null, count: 8 }]
  await openCollections(http.get('/api/shop/collections', () => HttpResponse.json({ items })))
  const card = screen.getByRole('link', { name: /Mother’s Day\s*8 products/ })
  expect(card).toHaveAttribute('href', '/collections/madres')
  expect(card).toAppearBefore(screen.getByRole('tablist'))
})

test('an empty shop says that there are no collections yet', async () => {
  await openCollections(
    http.get('/api/shop/filters', () => HttpResponse.json({ ...filters, categories: [] })),
  )
  expect(screen.getByRole('heading', { name: 'No collections available yet' })).toBeVisible()
})

test('a page that the CMS could not fill recovers by itself', async () => {
  await openCollections(http.get('/api/shop/filters', () => refusal('unavailable'), { once: true }))
  expect(await screen.findByRole('link', { name: 'Linen shirt' })).toBeVisible()
})
