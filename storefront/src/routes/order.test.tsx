import { screen } from '@testing-library/react'
import type { OrderView } from '@vitrina/shared/orders/order-views'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as orderRoute from './order'

const order: OrderView = {
  ...{ number: 1001, status: 'processing', paymentStatus: 'awaiting', lines: [] },
  ...{ subtotal: 116_000, discount: 0, shipping: 0, tax: 16_000, total: 116_000 },
  ...{ currency: 'MXN', taxRate: 16, delivery: 'pickup', address: null, note: null },
  placedAt: '2026-03-02T03:00:00.000Z',
  customer: { name: 'Ana Prueba', email: 'ana@example.com', phone: '+525512345678' },
  payment: 'transfer',
  transfer: { bank: 'Banco', holder: 'Casa Demo', clabe: '002010077777777771', reference: '1001' },
}

function openOrder(answer) {
  mockApi.use(http.get('/api/shop/orders/abc', answer))
  return renderRoute({ '/orders/:token': orderRoute }, { url: '/orders/abc' })
}

test('shows the day in the shop’s zone, and copies what a bank’s app asks for', async () => {
  const { user } = await openOrder(() => HttpResponse.json(order))
  expect(screen.getByText(/on March 1, 2026/)).toBeVisible()
  expect(document.querySelector('meta[name=robots]')).toHaveAttribute('content', 'noindex')

  await user.click(screen.getByRole('button', { name: 'Copy CLABE' }))
  expect(await navigator.clipboard.readText()).toBe('002010077777777771')
  await user.click(screen.getByRole('button', { name: 'Copy Amount' }))
  expect(await navigator.clipboard.readText()).toBe('1160.00')
})

test('a cancelled order asks for no money', async () => {
  await openOrder(() => HttpResponse.json({ ...order, status: 'cancelled' }))

  expect(screen.getByRole('heading', { name: 'This order was cancelled' })).toBeVisible()
  expect(screen.queryByText('CLABE')).toBeNull()
})

test('an unknown link is not found', async () => {
  await openOrder(() => refusal('not_found'))

  expect(screen.getByRole('heading', { name: 'We could not find this order' })).toBeVisible()
})

test('an outage is not mistaken for a missing order, and passes by itself', async () => {
  let isDown = true
  await openOrder(() => (isDown ? refusal('unavailable') : HttpResponse.json(order)))
  expect(screen.getByRole('alert')).toHaveTextContent('We could not load your order')

  isDown = false

  expect(await screen.findByRole('heading', { name: 'Thank you, Ana!' })).toBeVisible()
})
