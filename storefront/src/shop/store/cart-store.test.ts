import { act, renderHook } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { addToCart, cartLines, clearCart, setCartQuantity, useCartCount } from './cart-store'

const line = { variantId: 'a', quantity: 2, productId: 1, name: 'Shirt', price: 50000 }
const stored = (...lines) => JSON.stringify({ version: 1, lines })

afterEach(() => {
  vi.restoreAllMocks()
  clearCart()
})

test('adding a variant again joins its line, up to what is available', () => {
  expect([addToCart(line, 3), addToCart(line, 3), addToCart(line, 3)]).toEqual([2, 1, 0])
  expect(cartLines()).toEqual([{ ...line, quantity: 3 }])
})

test('a quantity of zero removes the line', () => {
  addToCart(line)
  setCartQuantity('a', 0)
  expect(cartLines()).toEqual([])
})

test('corrupt storage loses only what cannot be read', () => {
  localStorage.setItem('vitrina.cart', '{"version":1,')
  expect(cartLines()).toEqual([])
  localStorage.setItem(
    'vitrina.cart',
    stored(null, { ...line, variantId: 'b', quantity: -1 }, line),
  )
  expect(cartLines()).toEqual([line])
})

test('with storage full, the cart goes on in memory', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  addToCart(line)
  addToCart(line)
  expect(cartLines()).toEqual([{ ...line, quantity: 4 }])
})

test("another tab's change shows at once", () => {
  const { result } = renderHook(useCartCount)
  act(() => {
    localStorage.setItem('vitrina.cart', stored(line))
    window.dispatchEvent(new StorageEvent('storage'))
  })
  expect(result.current).toBe(2)
})
