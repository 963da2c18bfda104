import { useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useUrlState } from '~/lib/use-url-state'

type Paged = { page: number; pages: number }

export type List<Data> = Pick<
  SWRResponse<Data, ApiError>,
  'data' | 'error' | 'mutate' | 'isLoading'
> & {
  query: Partial<Record<string, string>>
  /** Also goes back to the first page. */
  filter: (name: string, value: string) => void
  pathOf: (page: number) => string
}

/** A list that the server searches, filters and pages, by the query in the address and by what is `fixed`. */
export function useList<Data extends Paged>(
  path: string,
  { fixed, ...options }: SWRConfiguration & { fixed?: object } = {},
): List<Data> {
  const locale = useLocale()
  const { pathname } = useLocation()
  const { params, setSearch } = useUrlState()
  const query = Object.fromEntries(params)
  const { data, error, mutate, isLoading } = useSWR<Data, ApiError>(
    // `open` names the row that a dialog shows, and the list is the same without it.
    withQuery(path, { ...query, ...fixed, open: null, locale }),
    { keepPreviousData: true, ...options },
  )

  const searchOf = (page: number): string => withQuery('', { ...query, page: page > 1 && page })

  // Deleting the only row of the last page leaves that page empty.
  const isPastTheEnd = data && !isLoading && Number(query.page) > Math.max(data.pages, 1)
  useEffect(() => {
    if (isPastTheEnd) setSearch(searchOf(data.pages), { replace: true })
  })

  return {
    data,
    error,
    mutate,
    isLoading,
    query,
    filter: (name, value) =>
      setSearch(withQuery('', { ...query, [name]: value, page: null }), { replace: true }),
    pathOf: (page) => pathname + searchOf(page),
  }
}
