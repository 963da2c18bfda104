import { screen } from '@testing-library/react'
import { MAX_WISHES } from '@vitrina/shared/people/basket'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { toggleWish, wishlistStore } from '~/shop/store/wishlist-store'
import { mockApi } from '~/testing/mock-api'
import { listOf, shirt, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as wishlist from './wishlist'

function openWishlist(stored) {
  localStorage.setItem('vitrina.wishlist.v1', stored)
  mockApi.use(http.get('/api/shop/products', () => HttpResponse.json(listOf([shirt, tote]))))
  return renderRoute({ '/wishlist': wishlist }, { url: '/wishlist' })
}

test('says what is no longer for sale, and forgets it only when asked', async () => {
  const { user } = await openWishlist('[2, 77, "x", 1, 2]')

  expect(await screen.findByText('One saved product is no longer for sale.')).toBeVisible()
  expect(wishlistStore.get()).toEqual([2, 77, 1])
  await user.click(screen.getByRole('button', { name: 'Remove from the list' }))
  await user.click(screen.getByRole('button', { name: 'Wishlist: Palm tote', pressed: true }))

  expect(wishlistStore.get()).toEqual([1])
  expect(screen.getByText('1 saved product')).toHaveFocus()
})

test('corrupt storage reads as an empty list', async () => {
  await openWishlist('{"ids":')
  expect(screen.getByRole('heading', { name: 'Your wishlist is empty' })).toBeVisible()
})

test('a full list refuses one more rather than dropping another', () => {
  const full = Array.from({ length: MAX_WISHES }, (_, index) => index + 1)
  wishlistStore.set(full)
  expect(toggleWish(999)).toBe(false)
  expect(wishlistStore.get()).toEqual(full)
  expect(toggleWish(1)).toBe(true)
})
