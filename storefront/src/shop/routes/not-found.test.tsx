import { screen } from '@testing-library/react'
import { FIXED_PAGES } from '@vitrina/shared/content/redirect-views'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as notFound from './not-found'
import { SHOP_PAGES } from './shop-pages'

test('a missing page leads on to the shop, in the language of its address', async () => {
  await renderRoute({ '/es/nada': notFound }, { url: '/es/nada', locale: 'es' })

  expect(screen.getByRole('heading', { name: 'Página no encontrada' })).toBeVisible()
  expect(screen.getByRole('link', { name: 'Ver productos' })).toHaveAttribute(
    'href',
    '/es/products',
  )
  expect(document.title).toBe('Página no encontrada · Casa Demo')
})

test('a link followed inside the shop is redirected with its query, where the target has none', async () => {
  mockApi.use(
    http.get('/api/shop/redirect', ({ request }) =>
      new URL(request.url).searchParams.get('path') === '/es/vieja/'
        ? HttpResponse.json({ to: '/es/products?category=tops#list' })
        : undefined,
    ),
  )
  const request = new Request(
    'https://shop.example/es/vieja/_.data?_routes=a&category=x&utm_source=ig',
  )

  const thrown = await notFound.loader({ request }).catch((response) => response)

  expect([thrown.status, thrown.headers.get('Location')]).toEqual([
    301,
    '/es/products?category=tops&utm_source=ig#list',
  ])
})

test('the CMS knows every fixed page, so that no redirect is taken for one', () => {
  const fixed = Object.keys(SHOP_PAGES).filter((path) => !path.includes(':'))
  expect(fixed.map((path) => path || '/').sort()).toEqual(FIXED_PAGES.toSorted())
})
