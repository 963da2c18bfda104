import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fillCart, mockShop, shirt, tote } from '~/shop/sales/cart/testing/mock-shop'
import { cartLooks } from '~/shop/store/cart-looks'
import { cartLines } from '~/shop/store/cart-store'
import { readDraft, saveDraftValue } from '~/shop/store/checkout-draft'
import { renderRoute } from '~/testing/render-route'
import * as cart from './cart'

const openCart = () => renderRoute({ '/cart': cart }, { url: '/cart' })

test('a new quantity is priced by the shop and counts towards free shipping', async () => {
  mockShop()
  fillCart(shirt)
  const { user } = await openCart()
  await screen.findByText('You are MX$920.01 away from free standard shipping.')

  await user.tripleClick(screen.getByRole('spinbutton'))
  await user.keyboard('3')

  await screen.findByText('Your standard shipping is free.')
  expect(screen.getByRole('region', { name: 'Summary' })).toHaveTextContent('MX$1,740.00')
})

test('removing the last item is announced, and the focus stays in the page', async () => {
  mockShop()
  fillCart(shirt)
  const { user } = await openCart()

  await user.click(await screen.findByRole('button', { name: 'Remove Linen shirt' }))

  expect(screen.getByRole('status')).toHaveTextContent('Linen shirt was removed')
  expect(screen.getByText('Your cart is empty')).toBeVisible()
  expect(document.activeElement).toHaveTextContent(/^Your cart$/)
})

test('says what changed, and keeps what is available when asked to', async () => {
  const shop = mockShop()
  fillCart(shirt, shirt, shirt, tote)
  Object.assign(shop.shirt, { price: 60_000, available: 2 })
  shop.tote.isSold = false
  const { user } = await openCart()

  await screen.findByText('The price changed from MX$580.00 to MX$600.00.')
  expect(screen.getByRole('alert')).toHaveTextContent('Linen shirt: Only 2 left.')
  expect(screen.getByRole('alert')).toHaveTextContent('Palm tote: No longer for sale.')
  expect(screen.queryByRole('link', { name: 'Checkout' })).toBeNull()

  await user.click(screen.getByRole('button', { name: 'Keep what is available' }))

  expect(cartLines()).toMatchObject([{ variantId: 'shirt', quantity: 2 }])
  expect(screen.getByRole('link', { name: 'Checkout' })).toBeVisible()
})

test('keeps its lines while the shop is away, and prices them when it is back', async () => {
  const shop = mockShop()
  shop.isDown = true
  fillCart(shirt)
  await openCart()
  await screen.findByText(/could not update the prices/)
  expect(screen.getByRole('spinbutton')).toHaveValue('1')

  shop.isDown = false

  await waitFor(() => expect(screen.queryByText(/Checking prices|could not update/)).toBeNull())
  expect(screen.getByRole('link', { name: 'Linen shirt' })).toBeVisible()
})

test('corrupt storage leaves the lines that can still be priced', async () => {
  mockShop()
  const lines = [null, { ...tote, variantId: '', quantity: 1 }, { ...shirt, quantity: 1 }]
  localStorage.setItem('vitrina.cart', JSON.stringify({ version: 1, lines }))
  localStorage.setItem('vitrina.order-attempt', '{"key":"k","sentAt":1,"requests":[7]}')
  localStorage.setItem('vitrina.cart-looks.v1', '{"shirt":{"name":7,"picture":{}}}')
  await openCart()

  expect(await screen.findByRole('listitem')).toHaveTextContent('Linen shirt')
  expect(screen.queryByRole('alert')).toBeNull()
})

test('what is sold out counts neither in the subtotal nor towards free shipping', async () => {
  const shop = mockShop()
  fillCart(shirt, shirt, shirt, tote)
  shop.shirt.available = 1
  shop.tote.available = 0
  await openCart()

  await screen.findByText('You are MX$920.01 away from free standard shipping.')
  expect(screen.getByRole('region', { name: 'Summary' })).toHaveTextContent('Subtotal MX$580.00')
  expect(screen.queryByText('MX$1,740.00')).toBeNull()
})

test('a line links to its own variant', async () => {
  mockShop().shirt.options = { size: 'm', color: 'black' }
  fillCart(shirt)
  await openCart()

  const link = await screen.findByRole('link', { name: 'Linen shirt' })
  await waitFor(() => expect(link).toHaveAttribute('href', '/products/1?size=m&color=black'))
})

test('stored prices show as unconfirmed until the quote, which is remembered for next time', async () => {
  mockShop().shirt.price = 60_000
  fillCart(shirt, shirt)
  await openCart()

  const summary = screen.getByRole('region', { name: 'Summary' })
  expect(summary).toHaveTextContent(/Checking prices.*Subtotal MX\$1,160.00/)
  await waitFor(() => expect(summary).toHaveTextContent('Subtotal MX$1,200.00'))
  expect(summary).not.toHaveTextContent('Checking prices')
  expect(cartLooks()).toMatchObject({ shirt: { unitPrice: 60_000 } })
})

test('nothing is remembered of a line that has left the cart', async () => {
  mockShop()
  fillCart(shirt, tote)
  const { user } = await openCart()
  await waitFor(() => expect(Object.keys(cartLooks())).toEqual(['shirt', 'tote']))

  await user.click(screen.getByRole('button', { name: 'Remove Linen shirt' }))

  expect(Object.keys(cartLooks())).toEqual(['tote'])
})

test('a cart whose shipping is free by a code is not asked to spend more for it', async () => {
  const shop = mockShop()
  shop.said = { ...shop.said, earnsFreeShipping: true, discountNotes: ['“ENVIO” ships it free.'] }
  fillCart(shirt)
  await openCart()
  await screen.findByText('“ENVIO” ships it free.')
  expect(screen.queryByText(/away from free standard shipping/)).toBeNull()
})

test('a link’s code that does not apply says why, and can be removed', async () => {
  mockShop()
  fillCart(shirt)
  saveDraftValue('discountCode', 'NOPE')
  const { user } = await openCart()
  await screen.findByText(/Code NOPE: No such code/)

  await user.click(screen.getByRole('button', { name: 'Remove' }))

  expect([screen.queryByText(/NOPE/), readDraft().discountCode]).toEqual([null, undefined])
})
