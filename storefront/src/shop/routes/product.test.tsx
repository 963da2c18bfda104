import { screen, within } from '@testing-library/react'
import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { cartLines } from '~/shop/store/cart-store'
import { mockApi, refusal } from '~/testing/mock-api'
import { shirt } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import * as product from './product'
import * as shop from './shop'

const answer = (resolve) => mockApi.use(http.get('/api/shop/products/1', resolve))
const open = (search = '') =>
  renderRoute({ '/products/:id': product }, { url: `/products/1${search}`, layout: shop })

function openShirt(search = '', changes = {}) {
  answer(() => HttpResponse.json({ ...shirt, ...changes }))
  return open(search)
}

test('a size and a colour are needed, go in the address, and reach the cart', async () => {
  const { user, router } = await openShirt()

  await user.click(screen.getByRole('button', { name: 'Add to cart' }))
  expect(screen.getByRole('radiogroup', { name: 'Size' })).toHaveAccessibleDescription(
    'Choose a size.',
  )
  expect(screen.getByRole('radio', { name: 'S' })).toHaveFocus()
  expect(cartLines()).toEqual([])

  await user.click(screen.getByRole('radio', { name: 'L' }))
  await user.click(screen.getByRole('radio', { name: 'Black' }))
  await user.click(screen.getByRole('button', { name: 'Add to cart' }))

  expect(router.state.location.search).toBe('?size=l&color=black')
  expect(cartLines()).toMatchObject([{ variantId: 'l-black', quantity: 1, price: 99000 }])
  expect(screen.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible()
  expect(await screen.findByText('1 × Linen shirt (L, Black)')).toBeVisible()
})

test('what is sold out is named, and cannot be added', async () => {
  const { user } = await openShirt('?color=black')

  await user.click(screen.getByRole('radio', { name: 'S, sold out' }))
  await user.click(screen.getByRole('button', { name: 'Sold out' }))
  expect(cartLines()).toEqual([])
})

test('monthly payments are named for what can be bought, and not for what is sold out', async () => {
  const plans = [{ months: 3, from: 500_00, fromPrice: 500_00 }]
  const installments = { plans, methods: ['mercado-pago'] }
  mockApi.use(http.get('/api/shop/site', () => HttpResponse.json({ ...site, installments })))
  const { user } = await openShirt('?size=l&color=black')
  expect(screen.getByText('3 interest-free months of MX$330.00')).toBeVisible()
  expect(screen.getByText(/through Mercado Pago/)).toBeVisible()

  await user.click(screen.getByRole('radio', { name: 'S, sold out' }))
  expect(screen.queryByText(/interest-free/)).toBeNull()
})

test('no more can be added than are left', async () => {
  const { user } = await openShirt('?size=m&color=black')
  expect(screen.getByText('Only 2 left')).toBeVisible()

  await user.tripleClick(screen.getByRole('button', { name: 'One more' }))
  expect(screen.getByRole('spinbutton')).toHaveValue('2')
  await user.dblClick(screen.getByRole('button', { name: 'Add to cart' }))

  expect(await screen.findByText(/already holds all/)).toBeVisible()
  expect(cartLines()).toMatchObject([{ quantity: 2 }])
})

test('the pictures and the WhatsApp message follow the variant in the address', async () => {
  await openShirt('?size=s&color=white&utm_source=x')

  const gallery = within(screen.getByRole('group', { name: 'Product photos' }))
  expect(gallery.getAllByRole('img').map((image) => image.alt)).toEqual(['In white', 'In black'])
  const link = new URL(screen.getByRole('link', { name: 'Ask on WhatsApp' }).href)
  expect(link.searchParams.get('text')).toMatch(
    /Linen shirt \(S, White\).*\/en\/products\/linen-shirt\?size=s&color=white$/,
  )
})

test("a description's unsafe links stay text", async () => {
  const description = richTextFromPlain('Care')
  const link = (url, text) => ({
    type: 'link',
    fields: { url },
    children: [{ type: 'text', text }],
  })
  description.root.children[0].children = [
    link('javascript:alert(1)', 'unsafe'),
    link('https://example.com', 'safe'),
  ]
  await openShirt('', { description })

  expect(screen.getByText('unsafe').closest('a')).toBeNull()
  expect(screen.getByRole('link', { name: 'safe' })).toHaveAttribute('href', 'https://example.com')
})

test('a product that is gone says so', async () => {
  answer(() => refusal('not_found'))
  await open()
  expect(screen.getByRole('heading', { name: 'Product not found' })).toBeVisible()
})

test('a failure is shown, and mends itself', async () => {
  answer(() => refusal('unavailable'))
  await open()
  expect(screen.getByRole('alert')).toHaveTextContent('Failed to load product')

  answer(() => HttpResponse.json(shirt))
  expect(await screen.findByRole('heading', { name: 'Linen shirt' })).toBeVisible()
})

test('“Notify me” keeps what was typed through a failure, and asks for the chosen variant', async () => {
  const sent = []
  mockApi.use(
    http.get('/api/shop/site', () => HttpResponse.json({ ...site, sendsEmail: true })),
    http.post('/api/shop/stock-alerts', async ({ request }) =>
      sent.push(await request.json()) === 1
        ? refusal('invalid', { fields: { email: 'Check this email.' } })
        : HttpResponse.json({ accepted: true }),
    ),
  )
  const { user } = await openShirt('?color=black&size=s')
  const field = screen.getByLabelText('We’ll tell you when it’s back')

  await user.type(field, 'ana@example{Enter}')
  await screen.findByText('Check this email.')
  await user.type(field, '.com{Enter}')

  await screen.findByText('We’ll write to ana@example.com once, when it’s back.')
  expect(sent[1]).toEqual({ variantId: 's-black', email: 'ana@example.com' })
  await user.click(screen.getByRole('radio', { name: 'L' }))
  expect(screen.queryByRole('button', { name: 'Notify me' })).toBeNull()
})

test.each([
  ['2090-01-04T01:59:59.999Z', /January 3, 2090 at 8:00\sPM/],
  ['2090-01-04T05:59:59.999Z', /January 3, 2090 at 11:59\sPM/],
])('a sale whose last instant is %s is on until %s', async (until, words) => {
  const variants = shirt.variants.map((each) => ({ ...each, saleDates: { until } }))
  await openShirt('', { variants })
  expect(screen.getByText(/^On sale until/)).toHaveTextContent(words)
})
