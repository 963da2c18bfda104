import useSWR, { useSWRConfig, type SWRResponse } from 'swr'
import type { ApiError } from './api-error'
import type { Preloaded } from './preload'

/** Shows a loader's data at once, and keeps it fresh from then on. */
export function usePreloaded<Data>({
  key,
  data,
  isMissing,
}: Preloaded<Data>): SWRResponse<Data, ApiError> {
  const { cache } = useSWRConfig()
  return useSWR<Data, ApiError>(isMissing ? null : key, {
    fallbackData: data,
    // The loader's data is fresh. Only an earlier answer, which SWR prefers, needs asking again.
    revalidateIfStale: Boolean(cache.get(key)?.data ?? cache.get(key)?.error),
  })
}
