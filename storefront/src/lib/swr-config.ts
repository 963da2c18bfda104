import type { SWRConfiguration } from 'swr'
import { api } from './api'
import { isTemporary } from './api-error'

const LONGEST_WAIT_MS = 10_000

export const swrConfig: SWRConfiguration = {
  fetcher: (path: string) => api(path),
  shouldRetryOnError: isTemporary,
  // SWR's own waits grow to many minutes, and a page should come back soon after the shop does.
  onErrorRetry: (_error, _key, _config, revalidate, options) => {
    const wait = Math.min(500 * 2 ** options.retryCount, LONGEST_WAIT_MS)
    setTimeout(() => void revalidate(options), wait)
  },
}
