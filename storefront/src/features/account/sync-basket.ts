import { EMPTY_BASKET, replayChanges, type Basket } from '@vitrina/shared/accounts/basket'
import { cartLines, isCartLine, replaceCart } from '~/features/cart/cart-store'
import { wishlistStore } from '~/features/wishlist/wishlist-store'
import { api } from '~/lib/api'
import { isRecord } from '@vitrina/shared/values/is-record'
import { signInStore } from './sign-in-store'

const TIMEOUT_MS = 15_000

let queue = Promise.resolve()

const localBasket = (): Basket => ({ cart: cartLines(), wishlist: wishlistStore.get() })

function readAgreed(stored: unknown): Basket | null {
  if (stored === null) return null
  const { cart, wishlist } = isRecord(stored) ? stored : EMPTY_BASKET
  return {
    cart: Array.isArray(cart) ? cart.filter(isCartLine) : [],
    wishlist: Array.isArray(wishlist) ? wishlist.filter(Number.isSafeInteger) : [],
  }
}

export function hasUnsavedChanges(): boolean {
  const signIn = signInStore.get()
  return signIn !== null && JSON.stringify(signIn.agreed) !== JSON.stringify(localBasket())
}

async function exchange(): Promise<void> {
  const signIn = signInStore.get()
  if (!signIn) return
  const { accountId, signInId, agreed } = signIn
  const sent = localBasket()
  const saved = await api<Basket>('/api/shop/account/basket', {
    body: { accountId, before: readAgreed(agreed), after: sent },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  if (signInStore.get()?.signInId !== signInId) return

  // The shopper may have gone on while the answer was on its way.
  const { cart, wishlist } = replayChanges(saved, sent, localBasket())
  replaceCart(cart)
  wishlistStore.set(wishlist)
  // In this browser's order, so that only a real difference looks like a change.
  const isSame = saved.wishlist.toSorted().join() === wishlist.toSorted().join()
  signInStore.set({ ...signIn, agreed: isSame ? { ...saved, wishlist } : saved })
}

/** Sends this browser's changes and takes in everyone else's, one exchange at a time. */
export function syncBasket(): Promise<void> {
  queue = queue.then(exchange, exchange)
  return queue
}
