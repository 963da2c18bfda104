import type { SecurityView } from '@vitrina/shared/people/sign-in'
import useSWR from 'swr'
import { api, type Api, type ApiOptions } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { ACCOUNT_PATH } from '../accounts/use-account'

const PATH = `${ACCOUNT_PATH}/security`

type SecurityState = {
  security: SecurityView | undefined
  error: ApiError | undefined
  reload: () => Promise<unknown>
  /** Calls a route under `ACCOUNT_PATH` that answers with this view, and shows the answer. */
  change: (call: Api, path: string, options: ApiOptions) => Promise<void>
}

/** The signed-in person's ways in and open sign-ins. */
export function useSecurity(email: string): SecurityState {
  // A key for each person, so that nobody sees what was loaded for the one before.
  const { data, error, mutate } = useSWR<SecurityView, ApiError>([PATH, email], () =>
    api<SecurityView>(PATH),
  )

  async function change(call: Api, path: string, options: ApiOptions): Promise<void> {
    await mutate(await call<SecurityView>(ACCOUNT_PATH + path, options), { revalidate: false })
  }

  return { security: data, error, reload: mutate, change }
}
