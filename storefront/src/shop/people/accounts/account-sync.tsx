import { useEffect } from 'react'
import { useLocalStore } from '~/lib/local-store'
import { useT } from '~/lib/use-t'
import { signInStore } from '~/shop/store/sign-in-store'

/** Keeps a signed-in shopper's cart and wishlist saved to their account. A guest loads none of it. */
export function AccountSync(): null {
  const t = useT()
  const signInId = useLocalStore(signInStore)?.signInId

  useEffect(() => {
    if (!signInId) return undefined
    const watching = import('./watch-basket').then(
      ({ watchBasket }) => watchBasket(t),
      // Offline. The changes wait in the browser for the next page load.
      () => null,
    )
    return () => void watching.then((stop) => stop?.())
  }, [signInId, t])

  return null
}
