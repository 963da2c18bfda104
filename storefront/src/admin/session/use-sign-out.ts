import { useSend } from '~/forms/use-send'
import { isTemporary } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'

export const CACHED_PRODUCTS_KEY = 'adminProducts'

function forgetCachedProducts(): void {
  try {
    localStorage.removeItem(CACHED_PRODUCTS_KEY)
  } catch {
    // Storage is blocked, so nothing was kept in it.
  }
}

let hasSignedOut = false

/** The page is on its way to the sign-in screen, and need not ask for a sign-in itself. */
export const isSigningOut = (): boolean => hasSignedOut

export function useSignOut(): () => void {
  const t = useT()
  const errorMessage = useErrorMessage()

  const { send } = useSend(async (api) => {
    try {
      await api('/api/users/logout', { method: 'POST' })
    } catch (error) {
      // Any other refusal means that the sign-in had already ended.
      if (isTemporary(error)) {
        toast({ tone: 'danger', title: t('admin.signOutFailed'), description: errorMessage(error) })
        return
      }
    }
    hasSignedOut = true
    forgetCachedProducts()
    // A fresh page leaves nothing of this person's in memory.
    location.assign('/admin/login')
  })
  return () => void send()
}
