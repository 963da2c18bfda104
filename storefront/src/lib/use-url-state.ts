import { useLocation, useNavigate, useNavigation } from 'react-router-dom'
import { useLocalePath } from './locale-link'
import { usePageQuery } from './page-query'

type UrlState = {
  params: URLSearchParams
  /** The page is still loading what `params` ask for. */
  isPending: boolean
  /** Takes a query such as `?size=m`, and leaves the page where it is scrolled to. */
  setSearch: (search: string, options?: { replace: boolean }) => void
}

/** State kept in the address's query. A change shows at once, before its data has come. */
export function useUrlState(): UrlState {
  const current = useLocation()
  const next = useNavigation().location
  const localePath = useLocalePath()
  const navigate = useNavigate()
  const isPending = next?.pathname === current.pathname
  const params = usePageQuery(isPending ? next.search : undefined)

  return {
    params,
    isPending,
    setSearch: (search, options) =>
      void navigate(localePath(current.pathname) + search, {
        preventScrollReset: true,
        flushSync: true,
        ...options,
      }),
  }
}
