import { cleanup, screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect } from 'vitest'
import * as checkout from '~/shop/routes/checkout'
import { fillCart, shirt } from '~/shop/sales/cart/testing/mock-shop'
import { saveDraftValue } from '~/shop/store/checkout-draft'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'

export const placed = () => HttpResponse.json({ number: 1001, token: 'abc', total: 58_000 })
export const lost = () => HttpResponse.error()
export const placeButton = () => screen.findByRole('button', { name: 'Place order' })

/** Gives these answers in turn, and returns what was sent. */
export function answerOrders(...answers: (() => Response)[]) {
  const sent: { key: string | null; body: unknown }[] = []
  mockApi.use(
    http.post('/api/shop/orders', async ({ request }) => {
      sent.push({ key: request.headers.get('Idempotency-Key'), body: await request.json() })
      return answers[sent.length - 1]?.()
    }),
  )
  return sent
}

/** A second call is a reload. */
export async function openCheckout() {
  cleanup()
  const { user, router } = await renderRoute({ '/checkout': checkout }, { url: '/checkout' })
  const reachesOrder = () =>
    waitFor(() => expect(router.state.location.pathname).toBe('/orders/abc'))
  return { user, reachesOrder }
}

export function prepareOrder() {
  fillCart(shirt)
  saveDraftValue('customer.name', 'Ana Prueba')
  saveDraftValue('customer.email', 'ana@example.com')
  saveDraftValue('customer.phone', '55 1234 5678')
}
