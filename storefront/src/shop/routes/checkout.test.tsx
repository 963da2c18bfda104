import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { beforeEach, expect, test } from 'vitest'
import { leaveFor } from '~/lib/leave-for'
import { rememberSignIn } from '~/shop/people/accounts/browser-sign-in'
import { fillCart, mockShop, shirt, tote } from '~/shop/sales/cart/testing/mock-shop'
import {
  answerOrders,
  openCheckout,
  placeButton,
  placed,
  prepareOrder,
} from '~/shop/sales/checkout/testing/open-checkout'
import { clearDraft } from '~/shop/store/checkout-draft'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as accountRoute from './account'
import * as checkout from './checkout'

let shop: ReturnType<typeof mockShop>

beforeEach(() => {
  shop = mockShop()
  prepareOrder()
})

test('errors sit beside their fields, the first has the focus, and a reload loses nothing', async () => {
  clearDraft()
  const { user } = await openCheckout()
  await user.type(await screen.findByLabelText('Full name'), 'Ana')
  await user.click(screen.getByRole('radio', { name: /Express/ }))
  await user.selectOptions(screen.getByLabelText('State'), 'Jalisco')
  await user.type(screen.getByLabelText('Postal code'), '123{Enter}')

  await waitFor(() => expect(screen.getByLabelText('Email')).toHaveFocus())
  expect(screen.getByLabelText('Postal code')).toHaveAccessibleDescription(/5 digits/)

  await openCheckout()
  expect(await screen.findByLabelText('Full name')).toHaveValue('Ana')
  expect(screen.getByRole('radio', { name: /Express/ })).toBeChecked()
  expect(screen.getByLabelText('State')).toHaveValue('JAL')
})

test('a changed price is shown, and ordered under a new key', async () => {
  const sent = answerOrders(() => refusal('price_changed'), placed)
  const { user, reachesOrder } = await openCheckout()
  const button = await placeButton()
  shop.shirt.price = 60_000

  await user.click(button)
  await screen.findByText('The total changed from MX$580.00 to MX$600.00')
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent.map(({ body }) => body.expectedTotal)).toEqual([58_000, 60_000])
  expect(sent[1].key).not.toBe(sent[0].key)
})

test('a shortage is named, and the rest can be ordered', async () => {
  fillCart(shirt)
  const sent = answerOrders(() => refusal('out_of_stock'), placed)
  const { user, reachesOrder } = await openCheckout()
  const button = await placeButton()
  shop.shirt.available = 1

  await user.click(button)
  await screen.findByText('Linen shirt: Only 1 left.')
  await user.click(screen.getByRole('button', { name: 'Keep what is available' }))
  await waitFor(() => expect(button).toHaveAttribute('aria-disabled', 'false'))
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent[1].body.lines).toEqual([{ variantId: 'shirt', quantity: 1 }])
})

test('the shop’s objection to a field is shown beside it', async () => {
  answerOrders(() => refusal('invalid', { fields: { 'customer.phone': 'Not this number.' } }))
  await (await openCheckout()).user.click(await placeButton())

  await waitFor(() => expect(screen.getByLabelText('Phone')).toHaveFocus())
  expect(screen.getByLabelText('Phone')).toHaveAccessibleDescription(/Not this number/)
})

test('says so when there is no way to pay', async () => {
  shop.paymentMethods = []
  await openCheckout()

  expect(await placeButton()).toHaveAttribute('aria-disabled', 'true')
  expect(screen.getByText('No payment method is available for this delivery')).toBeVisible()
})

test('a code survives a reload, and the purchase goes on when it stops applying', async () => {
  const sent = answerOrders(placed)
  await (
    await openCheckout()
  ).user.type(await screen.findByLabelText('Discount code'), 'hola 10{Enter}')
  await screen.findByText('MX$522.00')
  expect(screen.queryByText(/The total changed/)).toBeNull()

  delete shop.codes.HOLA10
  const { user, reachesOrder } = await openCheckout()
  expect(await screen.findByLabelText('Discount code')).toHaveAccessibleDescription('No such code.')
  expect(screen.getByLabelText('Discount code')).not.toHaveFocus()
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent).toHaveLength(1)
  expect(sent[0].body.expectedTotal).toBe(58_000)
  expect(sent[0].body).not.toHaveProperty('discountCode')
})

test('a typed code is applied before ordering, and dropped if the order refuses it', async () => {
  const used = () => refusal('discount_unavailable', { fields: { discountCode: 'Already used.' } })
  const sent = answerOrders(used, placed)
  const { user, reachesOrder } = await openCheckout()
  await user.type(await screen.findByLabelText('Discount code'), 'HOLA10')
  await user.click(await placeButton())
  await screen.findByText('Code HOLA10 is applied.')
  expect(sent).toEqual([])

  await user.click(await placeButton())
  await screen.findByText('Already used.')
  await waitFor(() => expect(screen.queryByText('MX$522.00')).toBeNull())
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent.map(({ body }) => body.expectedTotal)).toEqual([52_200, 58_000])
})

test('invoice details are checked only while an invoice is wanted', async () => {
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await openCheckout()
  await user.click(await screen.findByRole('checkbox', { name: /I need an invoice/ }))
  await user.type(screen.getByLabelText('RFC'), 'nope{Enter}')
  await waitFor(() => expect(screen.getByLabelText('RFC')).toHaveAccessibleDescription(/RFC/))

  await user.click(screen.getByRole('checkbox', { name: /I need an invoice/ }))
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent[0].body.invoice).toBeNull()
})

test('a signed-in customer types nothing', async () => {
  const customer = { name: 'Eva Prueba', email: 'eva@example.com', phone: '+525512345678' }
  const address = {
    street: 'Calle Uno',
    exteriorNumber: '1',
    neighborhood: 'Centro',
    postalCode: '44100',
    municipality: 'Guadalajara',
    state: 'JAL',
  }
  const account = { ...customer, addresses: [{ id: 'home', ...address }] }
  mockApi.use(http.get('/api/shop/account', () => HttpResponse.json({ account })))
  clearDraft()
  rememberSignIn('eva')
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await openCheckout()

  await user.click(await screen.findByRole('radio', { name: /Express/ }))
  await screen.findByText('MX$779.00')
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent[0].body).toMatchObject({ customer, address })
})

test('a guest can sign in, and comes back to the same purchase', async () => {
  const account = { id: 'eva', email: 'eva@example.com', addresses: [] }
  let signedIn = null
  mockApi.use(
    http.post('/api/users/login', () => HttpResponse.json({ user: (signedIn = account) })),
    http.get('/api/shop/account', () => HttpResponse.json({ account: signedIn })),
  )
  const routes = { '/checkout': checkout, '/account': accountRoute }
  const { user } = await renderRoute(routes, { url: '/checkout' })

  await user.click(await screen.findByRole('link', { name: 'Sign in' }))
  await user.type(await screen.findByLabelText('Password'), 'her-password')
  await user.type(screen.getByLabelText('Email'), 'eva@example.com{Enter}')

  expect(await screen.findByText('You are signed in as eva@example.com.')).toBeVisible()
  expect(await screen.findByLabelText('Full name')).toHaveValue('Ana Prueba')
})

test('a card payment names its wallets, and leaves from the order’s page', async () => {
  Object.assign(shop, { paymentMethods: ['card'], wallets: ['googlePay'] })
  answerOrders(() => HttpResponse.json({ token: 'abc', paymentUrl: '/provider' }))
  const { user, reachesOrder } = await openCheckout()
  expect(await screen.findByRole('radio', { name: /^Card · Google Pay/ })).toBeChecked()

  await user.click(screen.getByRole('button', { name: 'Continue to payment' }))

  await reachesOrder()
  await waitFor(() => expect(leaveFor).toHaveBeenCalledWith('/provider'))
})

test('too many unpaid orders are explained, with a way to find them', async () => {
  answerOrders(() => refusal('too_many_unpaid'))
  await (await openCheckout()).user.click(await placeButton())

  expect(await screen.findByText(/too many unpaid orders/)).toBeVisible()
  expect(screen.getByRole('link', { name: 'Find my unpaid orders' })).toBeVisible()
})

test('a free order asks for no way to pay, even in a shop that offers none for it', async () => {
  Object.assign(shop, { paymentMethods: [], codes: { REGALO: 100 } })
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await openCheckout()
  await user.type(await screen.findByLabelText('Discount code'), 'REGALO{Enter}')
  await screen.findByText('There is nothing to pay for this order.')
  await user.click(await placeButton())

  await reachesOrder()
  expect(sent[0].body.expectedTotal).toBe(0)
  expect(sent[0].body).not.toHaveProperty('payment')
  expect(screen.queryByText('We could not open the payment page')).toBeNull()
})

test('checkout’s amounts and free shipping leave out what is sold out', async () => {
  fillCart(tote)
  Object.assign(shop.tote, { price: 100_000, available: 0 })
  const { user } = await openCheckout()

  const summary = await screen.findByRole('region', { name: 'Your order' })
  expect(summary).toHaveTextContent(/Subtotal\s*MX\$580.00/)
  expect(summary).not.toHaveTextContent('MX$1,580.00')
  expect(screen.getByRole('radio', { name: /Standard/ })).not.toHaveAccessibleName(/Free/)

  await user.click(screen.getByRole('button', { name: 'Keep what is available' }))
  await waitFor(async () => expect(await placeButton()).toHaveAttribute('aria-disabled', 'false'))
  expect(screen.queryByText(/The total changed/)).toBeNull()
})

test('a phone shows the country code that it will get, until it has its own', async () => {
  const { user } = await openCheckout()
  const phone = await screen.findByLabelText('Phone')
  expect(screen.getByText('+52')).toBeVisible()
  expect(phone).toHaveAccessibleDescription(/\+52/)

  await user.clear(phone)
  await user.paste('\u202a+1 (415) 555-2671')
  expect(screen.queryByText('+52')).toBeNull()

  await openCheckout()
  await screen.findByLabelText('Phone')
  expect(screen.queryByText('+52')).toBeNull()
})
