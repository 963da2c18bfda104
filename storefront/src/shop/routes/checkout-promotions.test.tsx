import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { beforeEach, expect, test } from 'vitest'
import { mockShop } from '~/shop/sales/cart/testing/mock-shop'
import {
  answerOrders,
  openCheckout,
  placeButton,
  placed,
  prepareOrder,
} from '~/shop/sales/checkout/testing/open-checkout'
import { mockApi, refusal } from '~/testing/mock-api'
import { site } from '~/testing/site-fixture'

const box = () => screen.queryByRole('checkbox', { name: /news and offers/ })
const openShop = (changes) => {
  mockApi.use(http.get('/api/shop/site', () => HttpResponse.json({ ...site, ...changes })))
  return openCheckout()
}

beforeEach(() => {
  mockShop()
  prepareOrder()
})

test('a promotion that ran out is explained, and the next order does without it', async () => {
  const sent = answerOrders(() => refusal('price_changed', { without: ['gone'] }), placed)
  const { user, reachesOrder } = await openCheckout()

  await user.click(await placeButton())
  await screen.findByText(/A promotion ran out/)
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent.map(({ body }) => body.without)).toEqual([undefined, ['gone']])
})

test('the shop keeps a checkout only while its box is ticked', async () => {
  const calls = []
  mockApi.use(
    http.all('/api/shop/left-checkouts/:key', async ({ request, params }) => {
      calls.push([request.method, params.key, await request.text()])
      return HttpResponse.json({})
    }),
  )
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await openShop({ sendsEmail: true })
  await placeButton()
  expect(box()).not.toBeChecked()

  await user.click(box())
  await waitFor(() => expect(calls).toHaveLength(1))
  await user.click(box())
  await user.click(await placeButton())

  await reachesOrder()
  const key = expect.stringMatching(/^[\w-]{20,64}$/)
  expect(calls).toEqual([
    ['PUT', key, expect.stringContaining('"variantId":"shirt"')],
    ['DELETE', calls[0][1], ''],
  ])
  expect(sent[0].body).not.toHaveProperty('newsletter')
})

test('a shop that can send no email offers none', async () => {
  await openShop({ sendsEmail: false, demo: false })
  await placeButton()
  expect(box()).toBeNull()
})

test('a total that goes back up to what it first was is still announced', async () => {
  const shop = mockShop()
  const changed = () => refusal('price_changed')
  answerOrders(changed, changed)
  const { user } = await openCheckout()
  for (const [price, notice] of [
    [40_000, 'from MX$580.00 to MX$400.00'],
    [58_000, 'from MX$400.00 to MX$580.00'],
  ]) {
    const button = await placeButton()
    shop.shirt.price = price
    await user.click(button)
    expect(await screen.findByText(`The total changed ${notice}`)).toBeVisible()
  }
})
