import { cleanup, screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { beforeEach, expect, test } from 'vitest'
import { fillCart, mockShop, tote } from '~/shop/sales/cart/testing/mock-shop'
import {
  answerOrders,
  openCheckout,
  placeButton,
  placed,
  prepareOrder,
} from '~/shop/sales/checkout/testing/open-checkout'
import { saveDraftValue } from '~/shop/store/checkout-draft'
import { postalCodeStore } from '~/shop/store/postal-code-store'
import { mockApi, refusal } from '~/testing/mock-api'
import { shirt } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as cart from './cart'
import * as product from './product'

const local = { key: 'local', name: 'Courier', rates: [{ postalCodes: '44100', price: 60_00 }] }
const PLACES = {
  '44100': { municipality: 'Guadalajara', neighborhoods: ['Centro'] },
  '02860': { municipality: 'Azcapotzalco', neighborhoods: ['Cuitláhuac', 'Otra'] },
}
let shop

beforeEach(() => {
  shop = mockShop()
  shop.methods.push(local)
  prepareOrder()
  mockApi.use(
    http.get('/api/shop/postal-codes/:code', ({ params }) =>
      HttpResponse.json(PLACES[params.code] ?? { municipality: null, neighborhoods: [] }),
    ),
  )
})

const option = (name) => screen.getByRole('radio', { name })
const field = (label) => screen.getByLabelText(label)

async function typeCode(user, code) {
  await user.clear(await screen.findByLabelText('Postal code'))
  await user.type(field('Postal code'), code)
}

function typeAddress(delivery, changes = {}) {
  const address = {
    ...{ street: 'Juárez', exteriorNumber: '1', neighborhood: 'Centro', postalCode: '44100' },
    ...{ municipality: 'Guadalajara', state: 'JAL', ...changes },
  }
  for (const [part, value] of Object.entries(address)) saveDraftValue(`address.${part}`, value)
  saveDraftValue('delivery', delivery)
}

async function place(user) {
  await waitFor(async () => expect(await placeButton()).toHaveAttribute('aria-disabled', 'false'))
  await user.click(await placeButton())
}

test('a postal code brings its options, its state, its municipio and its colonias', async () => {
  const { user } = await openCheckout()
  expect(
    await screen.findByRole('radio', { name: /Courier.*Enter the postal code/ }),
  ).toBeDisabled()
  await typeCode(user, '44100')
  await user.click(await screen.findByRole('radio', { name: /Courier.*MX\$60.00/ }))
  expect(field('State')).toHaveValue('JAL')
  await waitFor(() => expect(field(/municipality/)).toHaveValue('Guadalajara'))
  expect(field(/Neighborhood/)).toHaveValue('Centro')

  await typeCode(user, '02860')
  await waitFor(() => expect(field(/municipality/)).toHaveValue('Azcapotzalco'))
  expect([field('State').value, field(/Neighborhood/).value]).toEqual(['CMX', ''])
  expect([...field(/Neighborhood/).list.options].map(({ value }) => value)).toEqual([
    'Cuitláhuac',
    'Otra',
  ])
  expect(screen.queryByText(/The total changed/)).toBeNull()
})

test('a code that the catalogue lacks clears what the last one filled in', async () => {
  const { user } = await openCheckout()
  await typeCode(user, '44100')
  await user.click(option(/Standard/))
  await waitFor(() => expect(field(/Neighborhood/)).toHaveValue('Centro'))
  await typeCode(user, '22000')
  await waitFor(() => expect(field(/municipality/)).toHaveValue(''))
  expect(field(/Neighborhood/)).toHaveValue('')

  await user.type(field(/municipality/), 'Tijuana')
  await typeCode(user, '22010')
  await screen.findByRole('radio', { name: /Standard/ })
  expect(field(/municipality/)).toHaveValue('Tijuana')
})

test('a later estimate leaves the code of an address that was typed', async () => {
  postalCodeStore.set('44100')
  saveDraftValue('delivery', 'standard')
  const { user } = await openCheckout()
  await user.type(await screen.findByLabelText('Street'), 'Juárez')
  cleanup()
  postalCodeStore.set('48300')
  await openCheckout()
  expect(await screen.findByLabelText('Postal code')).toHaveValue('44100')
})

test('a colonia that is in no list is sent as it was typed', async () => {
  typeAddress('local', { neighborhood: 'La Nueva' })
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await openCheckout()
  await place(user)
  await reachesOrder()
  expect(sent[0].body).toMatchObject({
    ...{ delivery: 'local', expectedTotal: 640_00 },
    address: { neighborhood: 'La Nueva' },
  })
})

test('a method that stops fitting is never swapped for another', async () => {
  typeAddress('local')
  const sent = answerOrders(placed)
  const { user } = await openCheckout()
  await typeCode(user, '22000')
  await screen.findByRole('radio', { name: /Courier.*not covered/ })
  expect(option(/Store pickup/)).not.toBeChecked()

  await user.click(await placeButton())
  await waitFor(() => expect(screen.getByText('Choose a delivery method.')).toHaveFocus())
  expect(sent).toEqual([])
})

test('a method that is deleted during checkout leaves the address, and asks for another', async () => {
  typeAddress('local')
  answerOrders(() => {
    shop.methods.pop()
    return refusal('invalid', { fields: { delivery: 'Not available.' } })
  })
  const { user } = await openCheckout()
  await place(user)
  await screen.findByText('Choose a delivery method.')
  expect(screen.queryByText('Courier')).toBeNull()
  expect(field('Street')).toHaveValue('Juárez')
})

test.each([
  ['It is Jalisco', 'JAL'],
  ['Yes, both are right', 'BCN'],
])('a code of another state is a question, and “%s” sends %s', async (answer, state) => {
  typeAddress('standard', { state: 'BCN' })
  const sent = answerOrders(placed)
  const { user, reachesOrder } = await openCheckout()
  await place(user)
  await waitFor(() =>
    expect(document.activeElement).toHaveTextContent(/^Postal code 44100 is usually in Jalisco/),
  )
  expect(sent).toEqual([])

  await user.click(screen.getByText(answer))
  await place(user)
  await reachesOrder()
  expect(sent[0].body.address.state).toBe(state)
})

test('when nothing ships, it says why and offers pickup and WhatsApp', async () => {
  typeAddress('standard')
  fillCart(tote)
  shop.tote.pickupOnly = true
  await openCheckout()
  const notice = (await screen.findByText('We can’t ship this order')).parentElement
  expect(notice).toHaveTextContent(
    /pickup only: Palm tote\..*pick the order up at the store.*the rest/,
  )
  expect(screen.queryByLabelText('Street')).toBeNull()
  expect(decodeURIComponent(notice.querySelector('a').href)).toMatch(/wa\.me.*Palm.tote/)
  expect(
    screen
      .getAllByRole('radio', { name: /pickup|Shipping|Courier/ })
      .filter(({ name }) => name === 'delivery'),
  ).toEqual([option(/Store pickup/)])
})

test('a code typed on a product’s page is remembered by the cart and by checkout', async () => {
  mockApi.use(http.get('/api/shop/products/1', () => HttpResponse.json(shirt)))
  const pages = { '/products/:id': product, '/cart': cart }
  const { user, router } = await renderRoute(pages, { url: '/products/1' })
  await user.type(field(/Estimate shipping/), '44100')
  expect(await screen.findByText('Courier')).toHaveTextContent('MX$60.00')

  await router.navigate('/cart')
  await screen.findByText('Summary')
  expect(await screen.findByText('Courier')).toHaveTextContent('MX$60.00')

  await openCheckout()
  expect(await screen.findByLabelText('Postal code')).toHaveValue('44100')
  expect(option(/Courier/)).toBeEnabled()
})

test('a product for pickup says so, and promises no shipping', async () => {
  postalCodeStore.set('44100')
  const fountain = { ...shirt, pickupOnly: true }
  mockApi.use(http.get('/api/shop/products/1', () => HttpResponse.json(fountain)))
  await renderRoute({ '/products/:id': product }, { url: '/products/1' })
  expect(screen.getByText('Store pickup only')).toBeVisible()
  expect(screen.queryByText(/Free shipping|Estimate shipping/)).toBeNull()
})

test('the cart promises no free shipping to a parcel that is too heavy for it', async () => {
  shop.methods[1].freeUpToGrams = 499
  await renderRoute({ '/cart': cart }, { url: '/cart' })
  await waitFor(() => expect(screen.queryByText('Checking prices…')).toBeNull())
  expect(screen.getByText('Summary')).toBeVisible()
  expect(screen.queryByText(/free standard shipping/)).toBeNull()
})

test('the question to the shop names no postal code until there is one', async () => {
  fillCart(tote)
  shop.tote.pickupOnly = true
  await openCheckout()
  const notice = (await screen.findByText('We can’t ship this order')).parentElement
  expect(decodeURIComponent(notice.querySelector('a').href)).toMatch(/tote\?$/)
})
