import type { ReactElement } from 'react'
import { Navigate, useSearchParams } from 'react-router'
import { Dashboard } from '~/features/account/dashboard'
import { SignIn } from '~/features/account/sign-in'
import { useAccount } from '~/features/account/use-account'
import { useCookieSignIn } from '~/features/account/use-cookie-sign-in'
import { WaitingPage } from '~/features/account/waiting-page'
import { useLocalePath } from '~/lib/locale-link'

export default function AccountRoute(): ReactElement {
  const { account, error, reload } = useAccount()
  const [params] = useSearchParams()
  const localePath = useLocalePath()
  useCookieSignIn()

  if (account === undefined) return <WaitingPage error={error} onRetry={reload} />
  if (!account) return <SignIn />
  if (params.get('next') === 'checkout') return <Navigate to={localePath('/checkout')} replace />
  return <Dashboard account={account} />
}
