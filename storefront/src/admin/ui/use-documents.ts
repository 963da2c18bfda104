import type { SWRConfiguration } from 'swr'
import { api, withQuery } from '~/lib/api'
import { useList, type List } from './use-list'

const PAGE_SIZE = 20

type PayloadPage<Doc> = { docs: Doc[]; page: number; totalPages: number }
type Documents<Doc> = { items: Doc[]; page: number; pages: number }

async function fetchPage<Doc>(path: string): Promise<Documents<Doc>> {
  const { docs, page, totalPages } = await api<PayloadPage<Doc>>(path)
  return { items: docs, page, pages: totalPages }
}

/** A list from one of Payload's own routes. */
export function useDocuments<Doc>(
  collection: string,
  query: Record<string, string | number | boolean>,
  options?: SWRConfiguration,
): List<Documents<Doc>> {
  return useList(withQuery(`/api/${collection}`, { ...query, limit: PAGE_SIZE }), {
    ...options,
    fetcher: fetchPage,
  })
}
