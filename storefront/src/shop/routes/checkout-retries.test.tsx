import { screen } from '@testing-library/react'
import { beforeEach, expect, test } from 'vitest'
import { mockShop } from '~/shop/sales/cart/testing/mock-shop'
import {
  answerOrders,
  lost,
  openCheckout,
  placeButton,
  placed,
  prepareOrder,
} from '~/shop/sales/checkout/testing/open-checkout'
import { attemptStore } from '~/shop/store/attempt-store'
import { cartLines } from '~/shop/store/cart-store'
import { waitingEvents } from '~/shop/store/shop-events'
import { VISIT_KEY } from '~/shop/store/visit-store'
import { refusal } from '~/testing/mock-api'

let shop: ReturnType<typeof mockShop>

beforeEach(() => {
  shop = mockShop()
  prepareOrder()
})

test('a double click sends one order, and the same purchase later gets a new key', async () => {
  const sent = answerOrders(placed, placed)
  for (const purchases of [1, 2]) {
    const { user, reachesOrder } = await openCheckout()
    await user.dblClick(await placeButton())
    await reachesOrder()
    expect(sent).toHaveLength(purchases)
    expect(cartLines()).toEqual([])
    prepareOrder()
  }
  expect(sent[1].body).toEqual({ ...sent[0].body, lastOrder: 'abc' })
  expect(sent[1].key).not.toBe(sent[0].key)
})

test('a lost answer for the last unit is asked for again, through a reload and a rate limit', async () => {
  const sent = answerOrders(lost, () => refusal('rate_limited'), placed)
  await (await openCheckout()).user.click(await placeButton())
  await screen.findByText('We do not know if your order arrived')
  expect(cartLines()).toHaveLength(1)

  shop.shirt.available = 0
  const { user, reachesOrder } = await openCheckout()
  await placeButton()
  expect(screen.queryByText(/Sold out/)).toBeNull()
  await user.click(screen.getByRole('button', { name: 'Send it again' }))

  await reachesOrder()
  expect(sent).toEqual([sent[0], sent[0], sent[0]])
})

test('an order goes with the latest visit, and its retry is the same attempt and one purchase', async () => {
  const arrive = (visit, until) => localStorage.setItem(VISIT_KEY, JSON.stringify({ visit, until }))
  const sent = answerOrders(lost, placed)
  waitingEvents.length = 0
  arrive({ utmSource: 'expired' }, Date.now() - 1)
  const { user, reachesOrder } = await openCheckout()
  await user.click(await placeButton())
  await screen.findByText('We do not know if your order arrived')

  arrive({ utmSource: 'ig' }, Date.now() + 60_000)
  await user.click(screen.getByRole('button', { name: 'Send it again' }))
  await reachesOrder()

  expect(sent[0].body).not.toHaveProperty('visit')
  expect(sent[1]).toEqual({ ...sent[0], body: { ...sent[0].body, visit: { utmSource: 'ig' } } })
  expect(waitingEvents.map(({ type }) => type)).toEqual(['checkout', 'purchase'])
  expect(waitingEvents[1]).not.toHaveProperty('order.token')
})

test('an old unanswered order is not sent again without a click', async () => {
  const sent = answerOrders(lost)
  await (await openCheckout()).user.click(await placeButton())
  await screen.findByRole('button', { name: 'Send it again' })
  attemptStore.set({ ...attemptStore.get(), sentAt: 0 })

  await openCheckout()
  await placeButton()

  expect(screen.getByRole('button', { name: 'Send it again' })).toBeVisible()
  expect(sent).toHaveLength(1)
})

test('a change after a lost answer finds the order that had arrived', async () => {
  const sent = answerOrders(lost, () => refusal('key_reused'), placed)
  const { user, reachesOrder } = await openCheckout()
  await user.click(await placeButton())
  await screen.findByRole('button', { name: 'Send it again' })

  await user.type(screen.getByLabelText(/Note/), 'Gift')
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent[1]).toMatchObject({ key: sent[0].key, body: { note: 'Gift' } })
  expect(sent[2]).toEqual(sent[0])
})
