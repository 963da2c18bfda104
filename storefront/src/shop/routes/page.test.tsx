import { screen } from '@testing-library/react'
import type { PageView } from '@vitrina/shared/content/page-view'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { cardsSection, heroSection } from '~/testing/section-fixtures'
import * as pageRoute from './page'

const page: PageView = {
  ...{ slug: 'shipping', title: 'Shipping', summary: '', body: null },
  embeds: { pictures: {}, products: {} },
  sections: [],
  showsDeliveries: true,
  deliveries: [
    {
      ...{
        name: 'Standard',
        estimate: '3-5 business days',
        threshold: 'It is free on orders over $1,500.00.',
      },
      rates: [
        { terms: 'Jalisco', price: 99_00 },
        { terms: 'Rest of Mexico', price: 150_00 },
      ],
    },
  ],
  updatedAt: '2026-03-02T03:00:00.000Z',
}

function openPage(answer) {
  mockApi.use(http.get('/api/shop/pages/shipping', answer))
  return renderRoute({ '/pages/:slug': pageRoute }, { url: '/pages/shipping' })
}

test('shows each rate, and the seller’s details from the settings', async () => {
  await openPage(() => HttpResponse.json(page))

  expect(screen.getByRole('row', { name: /3-5 business days/ })).toHaveTextContent('$99.00')
  expect(screen.getByRole('row', { name: /Standard.*Rest of Mexico/ })).toHaveTextContent('$150.00')
  expect(screen.getByText(/free on orders over/)).toHaveTextContent('$1,500.00')
  expect(screen.getByRole('region', { name: 'Shop details' })).toHaveTextContent('Calle Ejemplo 1')
})

test('comes back by itself after a failure', async () => {
  await openPage(() => refusal('unavailable'))
  expect(screen.getByRole('heading', { name: 'Failed to load this page' })).toBeVisible()

  mockApi.use(http.get('/api/shop/pages/shipping', () => HttpResponse.json(page)))
  expect(await screen.findByRole('heading', { name: 'Shipping' }, { timeout: 5000 })).toBeVisible()
})

const headings = () =>
  screen.getAllByRole('heading').map((each) => `${each.tagName} ${each.textContent}`)

test('its sections come after its text, and wait their turn', async () => {
  await openPage(() => HttpResponse.json({ ...page, sections: [heroSection] }))
  expect([headings()[0], headings().at(-1)]).toEqual(['H1 Shipping', 'H2 Your style'])
  expect(document.querySelector('img[fetchpriority=high]')).toBeNull()
})

test.each([
  [heroSection, ['H1 Your style']],
  [cardsSection, ['H1 Shipping', 'H2 This season', 'H3 Shoes']],
])('with no text it is only its sections, under one title', async (section, expected) => {
  await openPage(() =>
    HttpResponse.json({ ...page, showsDeliveries: false, deliveries: [], sections: [section] }),
  )
  expect(headings()).toEqual(expected)
})
