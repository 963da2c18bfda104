import type { Account, AccountAnswer } from '@vitrina/shared/people/account-views'
import useSWR from 'swr'
import { api, type Api, type ApiOptions } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocalStore } from '~/lib/local-store'
import { useHydrated } from '~/lib/use-hydrated'
import { signInStore } from '~/shop/store/sign-in-store'

export const ACCOUNT_PATH = '/api/shop/account'

type AccountState = {
  /** Null for a guest, and undefined until that is known. */
  account: Account | null | undefined
  error: ApiError | undefined
  reload: () => Promise<unknown>
  /** Calls a route under `ACCOUNT_PATH` that answers with the account, and shows the answer. */
  change: (call: Api, path: string, options: ApiOptions) => Promise<void>
}

/** The signed-in shopper, with their saved addresses. It makes no request for a guest. */
export function useAccount(): AccountState {
  const isHydrated = useHydrated()
  const signIn = useLocalStore(signInStore)
  const { data, error, mutate } = useSWR<AccountAnswer, ApiError>(
    // A key for each sign-in, so that nobody sees what was loaded for the person before.
    signIn && [ACCOUNT_PATH, signIn.signInId],
    () => api<AccountAnswer>(ACCOUNT_PATH),
  )

  async function change(call: Api, path: string, options: ApiOptions): Promise<void> {
    await mutate(await call<AccountAnswer>(ACCOUNT_PATH + path, options), { revalidate: false })
  }

  return { account: isHydrated && !signIn ? null : data?.account, error, reload: mutate, change }
}
