import { ApiError, isTemporary } from '~/lib/api-error'
import type { Translate } from '~/lib/use-t'
import { subscribeToCart } from '~/shop/store/cart-store'
import { signInStore } from '~/shop/store/sign-in-store'
import { wishlistStore } from '~/shop/store/wishlist-store'
import { toast } from '~/ui/toast'
import { forgetSignIn } from './browser-sign-in'
import { hasUnsavedChanges, syncBasket } from './sync-basket'

const SETTLE_MS = 300
const RETRY_MS = 10_000

/** Syncs now, after each change, and on coming back to the tab. Gives a function that stops it. */
export function watchBasket(t: Translate): () => void {
  const watched = signInStore.get()?.signInId
  let timer: ReturnType<typeof setTimeout> | undefined

  function saveIn(delay: number): void {
    clearTimeout(timer)
    timer = setTimeout(() => hasUnsavedChanges() && sync(), delay)
  }

  function onFailure(error: unknown): void {
    if (signInStore.get()?.signInId !== watched) return
    if (isTemporary(error)) return saveIn(RETRY_MS)
    if (!(error instanceof ApiError && error.code === 'unauthorized')) return
    forgetSignIn()
    toast({ title: t('account.signOut.ended'), description: t('account.signOut.endedNote') })
  }

  function sync(): void {
    syncBasket().catch(onFailure)
  }

  function onVisibilityChange(): void {
    if (!document.hidden || hasUnsavedChanges()) sync()
  }

  const saveSoon = (): void => saveIn(SETTLE_MS)
  const stops = [subscribeToCart(saveSoon), wishlistStore.subscribe(saveSoon)]
  document.addEventListener('visibilitychange', onVisibilityChange)
  sync()

  return () => {
    clearTimeout(timer)
    stops.forEach((stop) => stop())
    document.removeEventListener('visibilitychange', onVisibilityChange)
  }
}
