import { screen } from '@testing-library/react'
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
import { saveDraftValue } from '~/shop/store/checkout-draft'
import { mockApi, refusal } from '~/testing/mock-api'

const CODE = 'AAAA-BBBB-CCCC-DDDD'
let shop

beforeEach(() => {
  shop = mockShop()
  prepareOrder()
})

async function typeCard(balance) {
  mockApi.use(
    http.post('/api/shop/gift-cards/check', () => HttpResponse.json({ code: CODE, balance })),
  )
  const opened = await openCheckout()
  await opened.user.click(await screen.findByText('Use a gift card or store credit'))
  await opened.user.type(screen.getByLabelText('Gift card or credit code'), 'aaaa')
  return opened
}

test('a card that was typed and not applied is shown before the order, which it pays whole', async () => {
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await typeCard(60_000)

  await user.click(await placeButton())
  expect(await screen.findByText(/pays MX\$580.00. MX\$20.00 will be left/)).toBeVisible()
  expect(sent).toEqual([])
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent[0].body).toMatchObject({
    expectedTotal: 58_000,
    giftCard: { code: CODE, amount: 58_000 },
  })
  expect(sent[0].body).not.toHaveProperty('payment')
})

test('a method that can’t take so little is not offered for the rest', async () => {
  shop.paymentMethods = ['card', 'transfer']
  const { user } = await typeCard(57_500)
  expect(screen.getByRole('radio', { name: /^Card/ })).toBeChecked()

  await user.keyboard('{Enter}')

  expect(await screen.findByText('MX$5.00')).toBeVisible()
  expect(screen.queryByRole('radio', { name: /^Card/ })).toBeNull()
})

test('a card that was spent meanwhile comes off, and nothing more is charged unasked', async () => {
  const spent = () => refusal('gift_card_unavailable', { fields: { giftCard: 'Nothing left.' } })
  const sent = answerOrders(spent)
  const { user } = await typeCard(30_000)
  await user.keyboard('{Enter}')
  await screen.findByText('Left to pay')

  await user.click(await placeButton())

  expect(await screen.findByText('Nothing left.')).toBeVisible()
  expect([screen.queryByText('Left to pay'), sent.length]).toEqual([null, 1])
})

test.each([
  ['the last piece', { variantIds: ['shirt'] }, () => (shop.shirt.available = 0)],
  [
    'the code',
    { variantIds: [], discountCode: 'ONCE' },
    () => saveDraftValue('discountCode', 'ONCE'),
  ],
])('her own unpaid order that holds %s is linked to', async (_name, holds, block) => {
  const other = { number: 1002, token: 'other', variantIds: ['tote'], discountCode: null }
  shop.unpaid = [other, { number: 1001, token: 'mine', ...holds }]
  block()
  await openCheckout()

  const link = await screen.findByRole('link', { name: 'Pay for it or change it' })
  expect(link).toHaveAttribute('href', '/orders/mine')
})
