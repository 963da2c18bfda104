import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { cartLines } from '~/shop/store/cart-store'
import { mockApi, refusal } from '~/testing/mock-api'
import { filters, listOf, shirt, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as catalog from './catalog'

async function open(
  search = '',
  list = () => HttpResponse.json(listOf([shirt, tote])),
  offered = filters,
) {
  const asked = []
  mockApi.use(
    http.get('/api/shop/products', ({ request }) => {
      asked.push(Object.fromEntries(new URL(request.url).searchParams))
      return list()
    }),
    http.get('/api/shop/filters', () => HttpResponse.json(offered)),
    http.get('/api/shop/products/1', () => HttpResponse.json(shirt)),
    http.get('/api/shop/products/2', () => HttpResponse.json(tote)),
  )
  return { asked, ...(await renderRoute({ '/products': catalog }, { url: `/products${search}` })) }
}

test('filters go in the address and to the server, starting from the first page', async () => {
  const { user, router, asked } = await open('?page=2')

  await user.click(screen.getByRole('button', { name: 'Tops' }))
  await user.click(screen.getByLabelText('Featured Only'))
  await user.click(screen.getByLabelText('M'))
  await user.selectOptions(screen.getByRole('combobox'), 'Price: Low to High')
  fireEvent.change(screen.getByLabelText('Maximum price'), { target: { value: 50000 } })

  await waitFor(() =>
    expect(router.state.location.search).toBe(
      '?category=tops&featured=true&size=m&sort=price-low&maxPrice=500',
    ),
  )
  expect(asked.at(-1)).toEqual({
    category: 'tops',
    featured: 'true',
    size: 'm',
    sort: 'price-low',
    maxPrice: '50000',
    locale: 'en',
  })

  await user.click(screen.getByRole('button', { name: 'Remove filter: Tops' }))
  await waitFor(() => expect(router.state.location.search).not.toContain('category'))
})

test('sixty categories are a list to choose from, in place of chips', async () => {
  const categories = Array.from({ length: 60 }, (_, n) => ({ slug: `c${n}`, shortName: `C${n}` }))
  const { user, router } = await open('?size=m', undefined, { ...filters, categories })
  const list = screen.getByRole('combobox', { name: 'Categories' })

  await user.selectOptions(list, 'C59')
  await waitFor(() => expect(router.state.location.search).toBe('?category=c59'))
  await user.selectOptions(list, 'All categories')
  await waitFor(() => expect(router.state.location.search).toBe(''))
})

test('nonsense in the address is left out', async () => {
  const { asked } = await open('?page=-1&sort=best&minPrice=cheap&department=toys')
  expect(asked).toEqual([{ locale: 'en' }])
  expect(screen.getByText('Showing 2 products')).toBeVisible()
})

test('a card shows its badges and rating', async () => {
  const card = { ...tote, isNew: true, compareAtPrice: 60000, rating: { average: 4.26, count: 3 } }
  await open('', () => HttpResponse.json(listOf([card])))

  expect(screen.getByRole('article')).toHaveTextContent(/Sale.*New.*450\.00.*Was.*600\.00/)
  expect(screen.getByRole('img', { name: '4.3 out of 5 stars, 3 reviews' })).toBeVisible()
})

test('under a filter, a card and its quick add keep to the variants that met it', async () => {
  const match = {
    price: 99000,
    compareAtPrice: null,
    priceVaries: false,
    inStock: true,
    pictures: shirt.pictures.toReversed(),
    selection: { size: 's', color: 'white' },
  }
  const { user } = await open('?color=white', () =>
    HttpResponse.json(listOf([{ ...shirt, match }])),
  )

  const card = screen.getByRole('article')
  expect(card).toHaveTextContent('990.00')
  expect(card.querySelector('img')).toHaveAttribute('src', '/white.webp')
  expect(within(card).getByRole('link').href).toMatch(
    /\/products\/linen-shirt\?size=s&color=white$/,
  )

  await user.click(screen.getByRole('button', { name: 'Quick add: Linen shirt' }))
  await user.click(await screen.findByRole('button', { name: 'Add to cart' }))
  expect(cartLines().map((line) => line.variantId)).toEqual(['s-white'])
})

test.each([
  [{ size: 's', color: 'black' }, 'Sold out in S / Black'],
  [{ color: 'black' }, 'Sold out with these filters'],
])('a card whose match %j is sold out says "%s"', async (selection, sign) => {
  const match = { ...shirt, inStock: false, selection }
  await open('?size=s', () => HttpResponse.json(listOf([{ ...shirt, match }])))

  expect(screen.getByText(sign)).toBeVisible()
  expect(screen.queryByRole('button', { name: /Quick add/ })).toBeNull()
})

test.each([
  ['a drag', fireEvent.pointerDown, fireEvent.pointerUp],
  ['a held key', (slider) => fireEvent.keyDown(slider, { repeat: true }), fireEvent.keyUp],
])('the price of %s is asked for once, and outlives the drawer', async (_, hold, release) => {
  const { user, router, asked } = await open()
  await user.click(screen.getByRole('button', { name: 'Filters' }))
  const drawer = within(await screen.findByRole('dialog'))
  const slider = drawer.getByLabelText('Maximum price')

  hold(slider)
  for (const value of [70000, 60000, 50000]) fireEvent.change(slider, { target: { value } })
  expect(router.state.navigation.state).toBe('idle')
  release(slider)
  fireEvent.click(drawer.getByRole('button', { name: 'Close' }))

  await waitFor(() => expect(router.state.location.search).toBe('?maxPrice=500'))
  expect(new Set(asked.map(({ maxPrice }) => maxPrice))).toEqual(new Set([undefined, '50000']))
})

test('quick add asks only where there is a choice', async () => {
  const { user } = await open()

  await user.click(screen.getByRole('button', { name: 'Quick add: Palm tote' }))
  await screen.findByText('Added to your cart')

  await user.click(screen.getByRole('button', { name: 'Quick add: Linen shirt' }))
  const dialog = within(await screen.findByRole('dialog', { name: 'Linen shirt' }))
  await user.click(dialog.getByRole('radio', { name: 'M' }))
  await user.click(dialog.getByRole('radio', { name: 'Black' }))
  await user.click(dialog.getByRole('button', { name: 'Add to cart' }))

  expect(cartLines().map((line) => line.variantId)).toEqual(['tote', 'm-black'])
  expect(screen.queryByRole('dialog')).toBeNull()
})

test.each([
  ['', 'We are dressing the window'],
  ['?size=l', 'No products found'],
])('nothing to show at "%s" says "%s"', async (search, title) => {
  await open(search, () => HttpResponse.json(listOf([])))
  expect(screen.getByRole('heading', { name: title })).toBeVisible()
})

test('a failure is shown, and mends itself', async () => {
  let isDown = true
  await open('', () => (isDown ? refusal('unavailable') : HttpResponse.json(listOf([tote]))))
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to load products')

  isDown = false
  expect(await screen.findByRole('link', { name: 'Palm tote' })).toBeVisible()
})
