import { clearCart } from '~/features/cart/cart-store'
import { attemptStore } from '~/features/checkout/attempt-store'
import { clearDraft } from '~/features/checkout/checkout-draft'
import { wishlistStore } from '~/features/wishlist/wishlist-store'
import { randomKey } from '~/lib/random-key'
import { signInStore } from './sign-in-store'

/** Leaves nothing of the shopper's in this browser. A guest's cart is not touched. */
export function forgetSignIn(): void {
  if (!signInStore.get()) return
  // First, or the emptied cart would be saved to the account.
  signInStore.set(null)
  clearCart()
  wishlistStore.set([])
  clearDraft()
  attemptStore.set(null)
}

export function rememberSignIn(accountId: string): void {
  if (signInStore.get()?.accountId === accountId) return
  forgetSignIn()
  signInStore.set({ accountId, signInId: randomKey(), agreed: null })
}
