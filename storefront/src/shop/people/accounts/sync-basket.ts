import { EMPTY_BASKET, replayChanges, type Basket } from '@vitrina/shared/people/basket'
import { isRecord } from '@vitrina/shared/platform/is-record'
import { api } from '~/lib/api'
import { cartLines, isCartLine, replaceCart } from '~/shop/store/cart-store'
import { signInStore } from '~/shop/store/sign-in-store'
import { wishlistStore } from '~/shop/store/wishlist-store'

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
