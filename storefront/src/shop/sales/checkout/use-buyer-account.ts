import type { Account } from '@vitrina/shared/people/account-views'
import { useAccount } from '~/shop/people/accounts/use-account'

/** The form starts from the account's details, but an account that fails to load stops no sale. */
export function useBuyerAccount(): Account | null | undefined {
  const { account, error } = useAccount()
  return error ? (account ?? null) : account
}
