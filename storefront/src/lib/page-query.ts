import { createContext, use, useMemo } from 'react'
import { useLocation } from 'react-router-dom'
import type { PageRequest } from './page-request'

// The cache keys a page on the parameters that it asks for here, and renders it without the others.

export const ServerRequest = createContext<PageRequest | undefined>(undefined)

/** For a loader. */
export function pageQuery(request: PageRequest): URLSearchParams {
  return request.query ?? new URL(request.url).searchParams
}

/** For a component: the query of the address on screen, or of one that is loading. */
export function usePageQuery(loading?: string): URLSearchParams {
  const shown = useLocation().search
  const search = loading ?? shown
  const own = useMemo(() => new URLSearchParams(search), [search])
  return use(ServerRequest)?.query ?? own
}
