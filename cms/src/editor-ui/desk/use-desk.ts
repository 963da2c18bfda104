import { useState } from 'react'
import useSWR from 'swr'
import useSWRInfinite from 'swr/infinite'
import type { DeskPage, KindProgress } from '../../modules/localization/texts/desk-schemas'
import type { UnitFilter } from '../../modules/localization/texts/unit'
import { queryOf, useApi } from '../lib/use-api'

/** Saved rows stay where they are, so the list never moves under the person typing. */
const STILL = {
  revalidateFirstPage: false,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
}

export interface DeskState {
  filter: UnitFilter
  /** Differs each time the list is asked for afresh. */
  visit: number
  pages: DeskPage[] | undefined
  error: Error | undefined
  isLoading: boolean
  progress: KindProgress[] | undefined
  /** With no change, lists the same filter again. */
  changeFilter: (change?: Partial<UnitFilter>) => void
  showMore: () => void
  recount: () => void
}

export function useDesk(firstFilter: UnitFilter): DeskState {
  const { ask } = useApi()
  const [{ filter, visit }, setListing] = useState(() => ({
    filter: firstFilter,
    visit: Date.now(),
  }))
  const list = useSWRInfinite<DeskPage, Error>(
    (_index, last: DeskPage | null) => (last && !last.next ? null : { visit, after: last?.next }),
    ({ after }) => ask('/api/translations', { query: { ...filter, after } }),
    STILL,
  )
  // Listing brings the counts up to date, so they wait for it.
  const progress = useSWR<KindProgress[]>(
    list.data && { visit, target: filter.target },
    ({ target }) => ask('/api/translations/progress', { query: { target } }),
    { keepPreviousData: true },
  )

  return {
    filter,
    visit,
    pages: list.data,
    error: list.error,
    isLoading: list.isValidating,
    progress: progress.data,
    changeFilter: (change) => {
      const next = { ...filter, ...change }
      setListing({ filter: next, visit: Date.now() })
      history.replaceState(null, '', `?${queryOf(next)}`)
    },
    showMore: () => {
      if (!list.isValidating) void list.setSize((list.data?.length ?? 0) + 1)
    },
    recount: () => void progress.mutate(),
  }
}
