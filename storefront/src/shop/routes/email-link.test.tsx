import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { fillCart, shirt, tote } from '~/shop/sales/cart/testing/mock-shop'
import { cartLines } from '~/shop/store/cart-store'
import { readDraft } from '~/shop/store/checkout-draft'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as emailLink from './email-link'

function open(action, answer) {
  mockApi.use(http.post(`/api/shop/emails/${action}/token`, answer))
  return renderRoute({ '/emails/:action/:token': emailLink }, { url: `/emails/${action}/token` })
}

test('a restored cart adds only what this one lacks, and brings its code', async () => {
  fillCart(shirt, tote)
  const lines = [{ ...shirt, quantity: 2 }]
  const { router } = await open('cart', () => HttpResponse.json({ lines, discountCode: 'HOLA' }))

  await waitFor(() => expect(router.state.location.pathname).toMatch(/\/cart$/))
  expect(cartLines().map(({ quantity }) => quantity)).toEqual([2, 1])
  expect(readDraft().discountCode).toBe('HOLA')
})

test('a link that is over says so', async () => {
  await open('stop-stock', () => refusal('not_found'))
  expect(await screen.findByText('This link no longer works')).toBeVisible()
})

test('an unsubscribe that got no answer is not called done, and can be tried again', async () => {
  const answers = [HttpResponse.error(), HttpResponse.json({ done: true })]
  const { user } = await open('stop-newsletter', () => answers.shift())

  await screen.findByText('We couldn’t do what this link says')
  await user.click(screen.getByRole('button'))

  expect(await screen.findByText('You will no longer get our news')).toBeVisible()
  expect(screen.getByRole('link', { name: 'Subscribe again' }).href).toMatch(/confirm\/token$/)
})
