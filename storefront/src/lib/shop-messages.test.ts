import { http, HttpResponse } from 'msw'
import { afterEach, expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { fetchShopMessages, shopMessages } from './shop-messages'

afterEach(() => delete shopMessages.es)

test('the messages are asked for again after the signal drops', async () => {
  const messages = { 'cart.title': [{ type: 0, value: 'Tu carrito' }] }
  mockApi.use(
    http.get('*/es.json', () => HttpResponse.error(), { once: true }),
    http.get('*/es.json', () => HttpResponse.json(messages)),
  )
  await fetchShopMessages('es', `${location.origin}/es.json`)
  expect(shopMessages.es).toEqual(messages)
})
