import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { api } from '~/lib/api'
import { rememberSignIn } from '~/shop/people/accounts/browser-sign-in'
import { signOut } from '~/shop/people/accounts/session'
import { syncBasket } from '~/shop/people/accounts/sync-basket'
import { attemptStore } from '~/shop/store/attempt-store'
import { addToCart, cartLines } from '~/shop/store/cart-store'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import * as accountRoute from './account'
import * as createRoute from './account-create'
import * as forgotRoute from './account-forgot'
import * as findOrderRoute from './find-order'

const line = (variantId) => ({ variantId, quantity: 1, productId: 1, name: 'Vela', price: 100 })
const attempt = { key: 'k', sentAt: 1, requests: [{ expectedTotal: 100, lines: [] }] }
const shopper = { id: 'a', email: 'a@example.com', name: 'Prueba', isVerified: true, addresses: [] }

function open(account, url = '/account') {
  mockApi.use(http.get('/api/shop/account', () => HttpResponse.json({ account })))
  return renderRoute({ '/account': accountRoute }, { url, locale: 'en' })
}

test('a refused sign-in keeps what was typed, and the guest’s cart', async () => {
  addToCart(line('mine'))
  mockApi.use(http.post('/api/users/login', () => HttpResponse.json({}, { status: 401 })))
  const { user } = await open(null)
  await user.type(await screen.findByLabelText('Email'), 'a@example.com')
  await user.type(screen.getByLabelText('Password'), 'not-the-one{Enter}')

  expect(await screen.findByRole('alert')).toHaveTextContent('does not match')
  expect(screen.getByLabelText('Email')).toHaveValue('a@example.com')
  expect(cartLines()).toHaveLength(1)
})

test('a sign-in that ended elsewhere takes its cart, and leaves an unanswered order', async () => {
  rememberSignIn('a')
  attemptStore.set(attempt)
  addToCart(line('saved'))
  await open(null)

  expect(await screen.findByRole('heading', { name: 'Sign in' })).toBeVisible()
  await waitFor(() => expect(cartLines()).toEqual([]))
  expect(attemptStore.get()).toEqual(attempt)
})

test('signing out also forgets an unanswered order, with its buyer’s details', async () => {
  mockApi.use(http.post('/api/users/logout', () => HttpResponse.json({})))
  attemptStore.set(attempt)
  await signOut(api, 'here')
  expect(attemptStore.get()).toBeNull()
})

test('orders that fail to load are not shown as none', async () => {
  mockApi.use(http.get('/api/shop/account/orders', () => refusal('unavailable')))
  await open(shopper)
  expect(await screen.findByRole('alert')).toHaveTextContent('could not load your orders')
})

test('closing a half-typed address asks first, and closing an untouched one does not', async () => {
  const { user } = await open(shopper, '/account?section=addresses')
  const press = async (name) => user.click(await screen.findByRole('button', { name }))
  await press(/Add/)
  await press('Close')
  expect(screen.queryByRole('dialog')).toBeNull()

  await press(/Add/)
  await user.type(screen.getByLabelText('Street'), 'Hidalgo')
  await press('Close')
  await press('Stay here')
  expect(screen.getByLabelText('Street')).toHaveValue('Hidalgo')
  await press('Close')
  await press('Leave without saving')
  expect(screen.queryByRole('dialog')).toBeNull()
})

test('a merge whose answer was lost is sent again, and later additions stay', async () => {
  const sent = []
  mockApi.use(
    http.post('/api/shop/account/basket', async ({ request }) => {
      if (sent.push(await request.json()) === 1) return HttpResponse.error()
      addToCart(line('meanwhile'))
      return HttpResponse.json({ cart: [line('saved')], wishlist: [] })
    }),
  )
  rememberSignIn('a')
  await expect(syncBasket()).rejects.toMatchObject({ code: 'unavailable' })
  await syncBasket()

  expect(sent[1]).toEqual(sent[0])
  expect(cartLines()).toEqual([line('saved'), line('meanwhile')])
})

test.each([
  ['/api/shop/account/sign-up', true, createRoute, 'Check your email'],
  ['/api/shop/account/sign-up', false, createRoute, 'We can’t send email yet'],
  ['/api/users/forgot-password', false, forgotRoute, 'We can’t send email yet'],
  ['/api/shop/order-links', true, findOrderRoute, 'Check your email'],
  ['/api/shop/order-links', false, findOrderRoute, 'We can’t send email yet'],
])('%s promises an email only if one is sent: %s', async (path, sendsEmail, route, title) => {
  mockApi.use(
    http.get('/api/shop/site', () => HttpResponse.json({ ...site, sendsEmail })),
    http.post(path, () => HttpResponse.json({})),
  )
  const { user } = await renderRoute({ '/ask': route }, { url: '/ask', locale: 'en' })
  await user.type(await screen.findByLabelText('Email'), 'a@example.com{Enter}')
  expect(await screen.findByRole('heading', { name: title })).toBeVisible()
})
