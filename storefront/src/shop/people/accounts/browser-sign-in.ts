import { randomKey } from '~/lib/random-key'
import { attemptStore } from '~/shop/store/attempt-store'
import { clearCart } from '~/shop/store/cart-store'
import { clearDraft, forgetDraftValue } from '~/shop/store/checkout-draft'
import { placedOrders } from '~/shop/store/placed-orders'
import { postalCodeStore } from '~/shop/store/postal-code-store'
import { signInStore } from '~/shop/store/sign-in-store'
import { wishlistStore } from '~/shop/store/wishlist-store'

/** Takes the shopper's cart, wishlist and details out of this browser. A guest's cart is not touched. */
export function forgetSignIn(): void {
  if (!signInStore.get()) return
  // First, or the emptied cart would be saved to the account.
  signInStore.set(null)
  clearCart()
  wishlistStore.set([])
  clearDraft()
  postalCodeStore.set('')
}

/** An unanswered order outlives a sign-in that merely ends, or its buyer might order twice. */
export function forgetShopper(): void {
  forgetSignIn()
  attemptStore.set(null)
  placedOrders.set([])
}

export function rememberSignIn(accountId: string): void {
  if (signInStore.get()?.accountId === accountId) return
  forgetSignIn()
  // Orders are filed by email, so one typed as a guest would keep the order out of the account.
  forgetDraftValue('customer.email')
  signInStore.set({ accountId, signInId: randomKey(), agreed: null })
}
