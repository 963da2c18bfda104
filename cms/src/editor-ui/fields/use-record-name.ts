import useSWR from 'swr'
import { RECORDS, type RecordKind } from '../../modules/content/links/link-kinds'
import { useApi } from '../lib/use-api'

/** The name of the record that a form's row holds the id of, for the row's label. */
export function useRecordName(kind: RecordKind | undefined, id: unknown): string | undefined {
  const api = useApi()
  const { data } = useSWR(kind && id ? `/api/${RECORDS[kind]}/${id}` : null, (path: string) =>
    api.ask<{ name?: string; title?: string }>(path, { query: { depth: '0' } }),
  )
  return data?.name ?? data?.title
}
