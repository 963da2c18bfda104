import { act, cleanup, screen, waitFor } from '@testing-library/react'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { leaveFor } from '~/lib/leave-for'
import { cartLines, addToCart } from '~/shop/store/cart-store'
import { readDraft } from '~/shop/store/checkout-draft'
import { mockApi, refusal } from '~/testing/mock-api'
import { orderLine, UNCHANGED } from '~/testing/order-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as orderRoute from './order'

const order: OrderView = {
  ...{ ...UNCHANGED, balance: 116_000, due: 116_000 },
  ...{ number: 1001, status: 'processing', paymentStatus: 'awaiting', lines: [orderLine()] },
  ...{ subtotal: 116_000, discount: 0, shipping: 0, tax: 16_000, total: 116_000 },
  ...{ currency: 'MXN', taxRate: 16, delivery: 'pickup', address: null, note: null },
  placedAt: '2026-03-02T03:00:00.000Z',
  customer: { name: 'Ana Prueba', email: 'ana@example.com', phone: '+525512345678' },
  payment: 'transfer',
  transfer: { bank: 'Banco', holder: 'Casa Demo', clabe: '002010077777777771', reference: '1001' },
  ...{ voucher: null, paymentPending: false, amountPaid: 0, amountRefunded: 0 },
  ...{
    emailed: true,
    erasure: null,
    isNameless: false,
    discountCode: null,
    invoice: null,
    shipment: null,
  },
  payBy: '2026-03-04T03:00:00.000Z',
  isHoldShort: false,
  paymentMethods: ['card', 'transfer', 'in-store'],
  history: [{ at: '2026-03-02T03:00:00.000Z', move: 'placed', amount: null }],
}
const byCard = { ...order, payment: 'card', transfer: null }
const paid = {
  ...byCard,
  paymentStatus: 'paid',
  amountPaid: 116_000,
  paymentMethods: [],
  balance: 0,
  due: 0,
}
const payButton = () => screen.queryByRole('button', { name: 'Pay MX$1,160.00' })

const products = [{ productId: 7, name: 'Vase', review: null }]

function openOrder(answer, query = '') {
  mockApi.use(
    http.get('/api/shop/orders/abc', answer),
    http.get('/api/shop/orders/abc/reviews', () => HttpResponse.json({ author: 'Ana', products })),
  )
  return renderRoute({ '/orders/:token': orderRoute }, { url: `/orders/abc${query}` })
}

test('shows the day in the shop’s zone, and copies what a bank’s app asks for', async () => {
  const { user } = await openOrder(() => HttpResponse.json(order))
  expect(screen.getByText(/on March 1, 2026/)).toBeVisible()
  expect(screen.getByText(/until Tuesday, March 3, 9:00\sPM/)).toBeVisible()
  expect(document.querySelector('meta[name=robots]')).toHaveAttribute('content', 'noindex')

  await user.click(screen.getByRole('button', { name: 'Copy CLABE' }))
  expect(await navigator.clipboard.readText()).toBe('002010077777777771')
  await user.click(screen.getByRole('button', { name: 'Copy Amount' }))
  expect(await navigator.clipboard.readText()).toBe('1160.00')
})

test.each([
  [true, /We’ll email this page’s link to ana@example.com/],
  [false, /Keep this page’s link/],
])('speaks of an email only if one goes out: %s', async (emailed, words) => {
  await openOrder(() => HttpResponse.json({ ...order, emailed }))

  expect(screen.getByText(/We received your order/)).toHaveTextContent(words)
})

test('a cancelled order asks for no money', async () => {
  await openOrder(() => HttpResponse.json({ ...order, status: 'cancelled' }))

  expect(screen.getByRole('heading', { name: 'This order was cancelled' })).toBeVisible()
  expect(screen.queryByText('CLABE')).toBeNull()
})

test('an unknown link is not found', async () => {
  await openOrder(() => refusal('not_found'))

  expect(screen.getByRole('heading', { name: 'We could not find this order' })).toBeVisible()
  expect(screen.getByRole('link', { name: 'Find my order' }).getAttribute('href')).toMatch(
    /\/orders$/,
  )
})

test('an outage is not mistaken for a missing order, and passes by itself', async () => {
  let isDown = true
  await openOrder(() => (isDown ? refusal('unavailable') : HttpResponse.json(order)))
  expect(screen.getByRole('alert')).toHaveTextContent('We could not load your order')

  isDown = false

  expect(await screen.findByRole('heading', { name: 'Thank you, Ana!' })).toBeVisible()
})

test('on return from the provider it asks for no money until the provider has answered', async () => {
  let resolve
  const promise = new Promise<Response>((settle) => (resolve = settle))
  mockApi.use(http.post('/api/shop/orders/abc/check', () => promise))
  await openOrder(() => HttpResponse.json(byCard), '?from=provider')
  expect(screen.getByText('We are confirming your payment')).toBeVisible()
  expect(payButton()).toBeNull()

  resolve(HttpResponse.json(paid))

  expect(await screen.findByText('We received your payment')).toBeVisible()
})

test.each([
  ['fails', () => refusal('unavailable')],
  ['learns nothing', () => HttpResponse.json(byCard)],
])('a check that %s warns against paying twice', async (_outcome, answer) => {
  mockApi.use(http.post('/api/shop/orders/abc/check', answer))
  await openOrder(() => HttpResponse.json(byCard), '?from=provider')

  expect(await screen.findByText(/do not pay again/)).toBeVisible()
})

test('a failed payment can be tried again, also after the provider fails', async () => {
  const answers = [refusal('provider_failed'), HttpResponse.json({ paymentUrl: '/provider' })]
  mockApi.use(http.post('/api/shop/orders/abc/pay', () => answers.shift()))
  const { user } = await openOrder(() => HttpResponse.json({ ...byCard, paymentStatus: 'failed' }))
  expect(screen.getByText(/did not go through/)).toBeVisible()

  await user.click(payButton())
  expect(await screen.findByRole('alert')).toHaveTextContent('did not answer as expected')
  await user.click(payButton())

  await waitFor(() => expect(leaveFor).toHaveBeenCalledWith('/provider'))
})

test('Back from a second provider does not repeat the return from the first', async () => {
  let state = { ...byCard, paymentStatus: 'failed' }
  mockApi.use(
    http.post('/api/shop/orders/abc/check', () => HttpResponse.json(state)),
    http.post('/api/shop/orders/abc/pay', () => {
      state = byCard
      return HttpResponse.json({ paymentUrl: '/second-provider' })
    }),
  )
  const { user, router } = await openOrder(() => HttpResponse.json(state), '?from=provider')
  await screen.findByText(/did not go through/)

  await user.click(payButton())
  await waitFor(() => expect(leaveFor).toHaveBeenCalledWith('/second-provider'))

  expect(router.state).toMatchObject({ historyAction: 'REPLACE', location: { search: '' } })
  await waitFor(() => expect(screen.queryByText(/do not pay again/)).toBeNull())
})

test.each([true, false])('a deadline is called short only when it is: %s', async (isHoldShort) => {
  await openOrder(() => HttpResponse.json({ ...order, isHoldShort }))

  expect(screen.queryByText(/less time than usual/) !== null).toBe(isHoldShort)
})

test('opening an order whose payment is pending asks the provider', async () => {
  mockApi.use(http.post('/api/shop/orders/abc/check', () => HttpResponse.json(paid)))
  await openOrder(() => HttpResponse.json({ ...byCard, payment: 'oxxo', paymentPending: true }))

  expect(await screen.findByText('We received your payment')).toBeVisible()
})

test.each(['pickup', 'standard'])('a free order for %s speaks of no payment', async (delivery) => {
  const history = [...order.history, { at: order.placedAt, move: 'paid', amount: 0 }]
  await openOrder(() => HttpResponse.json({ ...paid, total: 0, amountPaid: 0, delivery, history }))

  expect(screen.getByRole('heading', { name: 'Your order is confirmed' })).toBeVisible()
  expect(screen.queryByText(/received your payment|Payment confirmed|^Paid$|^Card$/)).toBeNull()
})

test('asks for a review only once the order has left the shop', async () => {
  const { router } = await openOrder(() => HttpResponse.json(paid))
  // Time enough for the reviews to load, had they been asked for.
  await act(() => router.revalidate())
  expect(screen.queryByText('How did you like your purchase?')).toBeNull()

  cleanup()
  await openOrder(() => HttpResponse.json({ ...paid, status: 'delivered' }))
  expect(await screen.findByText('How did you like your purchase?')).toBeVisible()
})

test('a sale to nobody in particular thanks no name', async () => {
  const customer = { name: 'Counter sale', email: null, phone: null }
  await openOrder(() => HttpResponse.json({ ...paid, customer, isNameless: true }))

  expect(screen.getByRole('heading', { name: 'Thank you!' })).toBeVisible()
})

test('tells an erased buyer what the order still keeps', async () => {
  await openOrder(() => HttpResponse.json({ ...paid, erasure: 'due' }))

  expect(screen.getByText(/except those this order needs/)).toBeVisible()
})

test('a voucher or a pending charge offers no second way to pay', async () => {
  const voucher = { url: 'https://example.com/voucher', expiresAt: '2026-03-05T05:59:00.000Z' }
  const answer = () =>
    HttpResponse.json({ ...byCard, payment: 'oxxo', paymentPending: true, voucher })
  mockApi.use(http.post('/api/shop/orders/abc/check', answer))
  await openOrder(answer)

  expect(screen.getByRole('link', { name: /OXXO voucher/ })).toHaveAttribute('href', voucher.url)
  expect(screen.getByText(/expires on Wednesday, March 4/)).toBeVisible()
  expect(screen.queryByText('Pay another way')).toBeNull()
})

test.each([
  ['There is no need to pay again', { ...byCard, paymentPending: true }],
  ['The items went back on sale', { ...byCard, status: 'cancelled', paymentStatus: 'expired' }],
  ['Your refund is pending', { ...paid, status: 'cancelled', owed: 116_000 }],
  ['We refunded your money', { ...paid, paymentStatus: 'refunded', amountRefunded: 116_000 }],
  ['We refunded MX$100.00', { ...paid, paymentStatus: 'partly-refunded', amountRefunded: 100_00 }],
  ['GUIA-1', { ...paid, status: 'shipped', shipment: { carrier: 'Demo', tracking: 'GUIA-1' } }],
])('says "%s", and asks for no money', async (text, state) => {
  mockApi.use(http.post('/api/shop/orders/abc/check', () => HttpResponse.json(state)))
  await openOrder(() => HttpResponse.json(state))

  expect(screen.getByText(text, { exact: false })).toBeVisible()
  expect(payButton()).toBeNull()
})

test('after a lost dispute it says that the bank reversed the payment, and names no refund', async () => {
  const reversed = { amountRefunded: 116_000, amountChargedBack: 116_000 }
  await openOrder(() => HttpResponse.json({ ...paid, ...reversed, paymentStatus: 'refunded' }))

  expect(screen.getByRole('heading', { name: 'Your bank reversed the payment' })).toBeVisible()
  expect(screen.queryByText(/We refunded/)).toBeNull()
})

test('a refund beside a lost dispute is told apart from it', async () => {
  const both = { amountRefunded: 116_000, amountChargedBack: 100_000 }
  await openOrder(() => HttpResponse.json({ ...paid, ...both, paymentStatus: 'refunded' }))

  expect(screen.getByText('We refunded MX$160.00.')).toBeVisible()
  expect(screen.getByText('Your bank reversed MX$1,000.00.')).toBeVisible()
})

const may = (...things) => ({
  ...UNCHANGED.may,
  ...Object.fromEntries(things.map((each) => [each, true])),
})
const press = (user, name) => user.click(screen.getByRole('button', { name }))

test('an apartado asks only for what is left, and says when it is overdue', async () => {
  const partly = {
    paymentStatus: 'partly-paid',
    amountPaid: 16_000,
    balance: 100_000,
    due: 100_000,
  }
  await openOrder(() => HttpResponse.json({ ...byCard, ...partly, neverExpires: true }))

  expect(screen.getByRole('heading', { name: 'MX$1,000.00 is left to pay' })).toBeVisible()
  expect(screen.getByRole('button', { name: 'Pay MX$1,000.00' })).toBeVisible()
  expect(screen.getByText(/The date was Tuesday, March 3/)).toBeVisible()
})

test('“Change my order” fills the cart only once the shop has cancelled it, and doubles nothing', async () => {
  const editable = {
    ...byCard,
    discountCode: 'HOLA',
    may: may('cancel', 'reorder'),
  }
  const { user, router } = await openOrder(() => HttpResponse.json(editable))
  const replies = [
    refusal('not_allowed', { fields: { payment: 'Not confirmed yet.' } }),
    HttpResponse.json({ ...editable, status: 'cancelled' }),
  ]
  mockApi.use(http.post('/api/shop/orders/abc/cancel', () => replies.shift()))
  addToCart({ variantId: 'm', productId: 7, name: 'Blouse', price: 50_000, quantity: 1 })

  await press(user, 'Change my order')
  await press(user, 'Yes, change it')
  expect(await screen.findByText('Not confirmed yet.')).toBeVisible()
  expect(cartLines()).toMatchObject([{ quantity: 1 }])
  await press(user, 'Yes, change it')

  await waitFor(() => expect(router.state.location.pathname).toBe('/cart'))
  expect(cartLines()).toMatchObject([{ variantId: 'm', quantity: 2 }])
  expect(readDraft()).toMatchObject({ discountCode: 'HOLA', 'customer.email': 'ana@example.com' })
})

test('a receipt that is missing or too large is told before anything is sent', async () => {
  const { user } = await openOrder(() => HttpResponse.json({ ...order, may: may('sendReceipt') }))
  await press(user, 'I have paid')
  await press(user, 'Send receipt')
  expect(screen.getByText('Choose a file.')).toBeVisible()

  const large = new File([new Uint8Array(10 * 2 ** 20 + 1)], 'pago.pdf', {
    type: 'application/pdf',
  })
  await user.upload(screen.getByLabelText(/Choose a screenshot/), large)

  expect(screen.getByText('The file is larger than 10 MB.')).toBeVisible()
})

test('a payment link’s address leads to its form', async () => {
  const { router } = await openOrder(() => HttpResponse.json({ ...order, awaitsBuyer: true }))
  await waitFor(() => expect(router.state.location.pathname).toBe('/en/orders/abc/pay'))
})
