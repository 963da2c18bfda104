import { data, type UNSAFE_DataWithResponseInit as DataWithStatus } from 'react-router-dom'
import { api, withQuery } from './api'
import { ApiError, isTemporary } from './api-error'
import { CMS_PATIENCE_MS, type PageRequest } from './page-request'
import { requestLocale } from './request-locale'

/** What a loader hands to `usePreloaded`. There is no data when the CMS did not give any. */
export type Preloaded<Data> = { key: string; data?: Data; isMissing?: boolean }

/** What a loader returns when it also sets the page's status. */
export type Loaded<Page> = DataWithStatus<Page>

/** Fetches public data for a page, in its language. If the CMS is down, the browser asks later. */
export async function preload<Data>(request: PageRequest, path: string): Promise<Preloaded<Data>> {
  const key = withQuery(path, { locale: requestLocale(request) })
  try {
    const signal = AbortSignal.timeout(CMS_PATIENCE_MS)
    return { key, data: await api<Data>(key, { signal, send: request.fetchPublic }) }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    return { key, isMissing: !isTemporary(error) }
  }
}

/** Gives a page the status of its main content, so nothing indexes or stores a failure. */
export function withStatusOf<Page>(main: Preloaded<unknown>, page: Page): Loaded<Page> {
  const failure = main.isMissing ? 404 : 503
  return data(page, { status: main.data ? 200 : failure })
}
