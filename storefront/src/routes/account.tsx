import type { ReactElement } from 'react'
import { Dashboard } from '~/features/account/dashboard'
import { SignIn } from '~/features/account/sign-in'
import { useAccount } from '~/features/account/use-account'
import { useCookieSignIn } from '~/features/account/use-cookie-sign-in'
import { WaitingPage } from '~/features/account/waiting-page'

export default function AccountRoute(): ReactElement {
  const { account, error, reload } = useAccount()
  useCookieSignIn()

  if (account === undefined) return <WaitingPage error={error} onRetry={reload} />
  return account ? <Dashboard account={account} /> : <SignIn />
}
