import { api, type ApiOptions } from '~/lib/api'
import { ApiError } from '~/lib/api-error'

const listeners = new Set<() => void>()

/** Hears of each refusal that may mean that the sign-in has ended. Returns how to stop. */
export function onSessionDoubt(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Payload's own routes tell someone who is signed out that they are forbidden. */
export function doubtSession(failure: unknown): void {
  if (failure instanceof ApiError && ['unauthorized', 'forbidden'].includes(failure.code))
    listeners.forEach((listener) => listener())
}

/** `api` for a request that neither SWR nor `useSend` watches, so that it too raises the doubt. */
export function staffApi<Answer>(path: string, options?: ApiOptions): Promise<Answer> {
  return api<Answer>(path, options).catch((failure: unknown) => {
    doubtSession(failure)
    throw failure
  })
}
