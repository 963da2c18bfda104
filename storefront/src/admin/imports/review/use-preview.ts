import type { ImportPreview } from '@vitrina/shared/imports/import-views'
import useSWR, { type SWRResponse } from 'swr'
import { api, withQuery } from '~/lib/api'
import { toApiError, type ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import type { ChosenFile } from '../chosen-file'
import { importPath, type Choices } from '../import-api'

const ITEMS_SHOWN = 200

type Preview = SWRResponse<ImportPreview, ApiError> & { loadProblems: () => Promise<Blob> }

export function usePreview({ content: body }: ChosenFile, choices: Choices): Preview {
  const language = useLocale()
  // Each preview sends the whole file, and these two don't change what it says.
  const asked = { ...choices, skipErrors: false, images: false }
  const path = withQuery(importPath('/preview', language, asked), { limit: ITEMS_SHOWN })
  const preview = useSWR<ImportPreview, ApiError>([path, body], () => api(path, { body }), {
    keepPreviousData: true,
    revalidateIfStale: false,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: false,
  })

  async function loadProblems(): Promise<Blob> {
    const url = new URL(importPath('/problems', language, asked), location.origin)
    const response = await fetch(url, { method: 'POST', body }).catch(() => null)
    if (!response?.ok) throw toApiError(response?.status ?? 0)
    return response.blob()
  }

  return { ...preview, loadProblems }
}
