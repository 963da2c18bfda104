import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { filters, shirt, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { cardsSection, featuredSection, heroSection } from '~/testing/section-fixtures'
import { site } from '~/testing/site-fixture'
import * as home from './home'
import * as shop from './shop'

const featuring = (products) => (department) => [
  heroSection,
  { ...featuredSection, products: products[department ?? 'all'] },
]

function open(sectionsOf, settings = {}) {
  mockApi.use(
    http.get('/api/shop/site', () =>
      HttpResponse.json({ ...site, categories: filters.categories, ...settings }),
    ),
    http.get('/api/shop/home', ({ request }) => {
      const sections = sectionsOf(new URL(request.url).searchParams.get('department'))
      return HttpResponse.json({ sections, hero: { picture: null } })
    }),
  )
  return renderRoute({ '/': home }, { url: '/', layout: shop })
}

test('featured products narrow to a department, and the choice stays when one is empty', async () => {
  const { user } = await open(featuring({ all: [shirt], bags: [tote], clothing: [] }))
  expect(screen.queryByRole('link', { name: 'Palm tote' })).toBeNull()
  await user.click(screen.getByRole('button', { name: 'Clothing' }))
  expect(await screen.findByText(/no products in this department/)).toBeVisible()
  expect(screen.queryByRole('link', { name: 'Manage products' })).toBeNull()
  await user.click(screen.getByRole('button', { name: 'Bags' }))

  expect(await screen.findByRole('link', { name: 'Palm tote' })).toBeVisible()
  expect(screen.queryByRole('link', { name: 'Linen shirt' })).toBeNull()
})

test.each([
  [[heroSection, cardsSection], 'Your style', ['/hero.webp']],
  [[cardsSection, heroSection], site.name, ['/shoes.webp']],
  [[heroSection, { ...heroSection, id: 'again' }], 'Your style', ['/hero.webp']],
  [[{ ...heroSection, title: '' }], site.name, ['/hero.webp']],
  [[], site.name, []],
])(
  'in any order it has one h1, and only its first picture goes first (%#)',
  async (sections, title, pictures) => {
    await open(() => sections)
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(title)
    const first = [...document.querySelectorAll('main img[fetchpriority=high]')]
    expect(first.map((image) => image.getAttribute('src'))).toEqual(pictures)
  },
)

test('an empty shop points its owner to the products', async () => {
  await open(featuring({ all: [] }))
  expect(screen.getByRole('link', { name: 'Manage products' })).toHaveAttribute(
    'href',
    '/admin/products',
  )
  expect(screen.queryByText(/Demo shop/)).toBeNull()
})

test('a demo is marked, and only the services that are on are promised', async () => {
  await open(featuring({ all: [] }), {
    demo: true,
    deliveries: [{ method: 'pickup', estimate: '' }],
  })
  expect(screen.getByText(/Demo shop/)).toBeVisible()
  expect(screen.getByText('Free pickup at the shop')).toBeVisible()
  expect(screen.queryByText(/Free shipping/)).toBeNull()
})
