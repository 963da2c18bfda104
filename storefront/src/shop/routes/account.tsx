import type { AccountAnswer } from '@vitrina/shared/people/account-views'
import { useEffect, useState, type ReactElement } from 'react'
import {
  Navigate,
  useLoaderData,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from 'react-router-dom'
import { api } from '~/lib/api'
import { useLocalePath } from '~/lib/locale-link'
import { MoreMessages } from '~/lib/more-messages'
import { usePageQuery } from '~/lib/page-query'
import { forgetSignIn, rememberSignIn } from '~/shop/people/accounts/browser-sign-in'
import {
  checkoutAwaitsLink,
  stopAwaitingLink,
  useIsFromCheckout,
} from '~/shop/people/accounts/checkout-return'
import { Dashboard } from '~/shop/people/dashboard/dashboard'
import { ACCOUNT_PATH, useAccount } from '~/shop/people/accounts/use-account'
import { WaitingPage } from '~/shop/people/accounts/waiting-page'
import { loadSignIn, type SignInData } from '~/shop/people/sign-in/load-sign-in.server'
import { SignIn } from '~/shop/people/sign-in/sign-in'
import { signInStore } from '~/shop/store/sign-in-store'

export function loader({ request }: LoaderFunctionArgs): Promise<SignInData> {
  return loadSignIn(request)
}

/** A change of language reloads the same address. A change of section needs nothing. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname !== nextUrl.pathname || currentUrl.href === nextUrl.href
}

async function followCookie(): Promise<void> {
  const asked = signInStore.get()?.signInId
  const { account } = await api<AccountAnswer>(ACCOUNT_PATH)
  if (signInStore.get()?.signInId !== asked) return
  if (account) rememberSignIn(account.id)
  else forgetSignIn()
}

/**
 * Catches up with a sign-in that began or ended elsewhere, as on the staff screens. True while it
 * waits to hear of one that a provider has just begun.
 */
function useCookieSignIn(): boolean {
  const [isArriving, setArriving] = useState(usePageQuery().has('entered'))
  useEffect(() => {
    // If the shop is away, the page goes by what this browser remembers.
    void followCookie()
      .catch(() => null)
      .then(() => setArriving(false))
  }, [])
  return isArriving
}

function BackToCheckout(): ReactElement {
  const localePath = useLocalePath()
  useEffect(stopAwaitingLink, [])
  return <Navigate to={localePath('/checkout')} replace />
}

function Account({ options }: Pick<SignInData, 'options'>): ReactElement {
  const { account, error, reload } = useAccount()
  const isFromCheckout = useIsFromCheckout()
  const [isAwaited] = useState(checkoutAwaitsLink)
  const isArriving = useCookieSignIn()

  if (account === undefined || isArriving) return <WaitingPage error={error} onRetry={reload} />
  if (!account) return <SignIn options={options} />
  if (isFromCheckout || isAwaited) return <BackToCheckout />
  return <Dashboard account={account} />
}

export default function AccountRoute(): ReactElement {
  const { messages, options } = useLoaderData<typeof loader>()
  return (
    <MoreMessages json={messages}>
      <Account options={options} />
    </MoreMessages>
  )
}
