import type { AccountAnswer } from '@vitrina/shared/accounts/account-views'
import { useEffect } from 'react'
import { api } from '~/lib/api'
import { forgetSignIn, rememberSignIn } from './browser-sign-in'
import { signInStore } from './sign-in-store'
import { ACCOUNT_PATH } from './use-account'

async function followCookie(): Promise<void> {
  const asked = signInStore.get()?.signInId
  const { account } = await api<AccountAnswer>(ACCOUNT_PATH)
  if (signInStore.get()?.signInId !== asked) return
  if (account) rememberSignIn(account.id)
  else forgetSignIn()
}

/** Catches up with a sign-in that began or ended elsewhere, as on the staff screens. */
export function useCookieSignIn(): void {
  // If the shop is away, the page goes by what this browser remembers.
  useEffect(() => void followCookie().catch(() => null), [])
}
