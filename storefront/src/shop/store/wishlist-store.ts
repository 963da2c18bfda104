import { MAX_WISHES } from '@vitrina/shared/people/basket'
import { createLocalStore, useLocalStore } from '~/lib/local-store'

const isProductId = (id: unknown): id is number => Number.isSafeInteger(id) && Number(id) > 0

/** Product ids, the latest first. */
export const wishlistStore = createLocalStore<number[]>({
  key: 'vitrina.wishlist.v1',
  empty: [],
  parse: (stored) =>
    Array.isArray(stored) ? [...new Set(stored.filter(isProductId))].slice(0, MAX_WISHES) : [],
})

export function useWishlist(): number[] {
  return useLocalStore(wishlistStore)
}

/** Returns false, and changes nothing, when the list has no room for one more. */
export function toggleWish(id: number): boolean {
  const ids = wishlistStore.get()
  const next = ids.includes(id) ? ids.filter((each) => each !== id) : [id, ...ids]
  if (next.length > Math.max(ids.length, MAX_WISHES)) return false
  wishlistStore.set(next)
  return true
}
