import type { Locale } from '@vitrina/shared/i18n/locales'
import type { FileChoices, FilePreview } from '@vitrina/shared/operations/file-preview'
import { timeLimitMs } from '@vitrina/shared/platform/request-limits'
import { useState } from 'react'
import useSWR from 'swr'
import { api, withQuery } from '~/lib/api'
import { toApiError, type ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import type { ChosenFile } from './chosen-file'

const ITEMS_ASKED = 5000

export type ChosenFileProps = { file: ChosenFile; onFile: (file: ChosenFile) => void }

/** A file, what the owner has said of it, and its preview under those choices. */
export interface FileReview<Preview = FilePreview, Choices = FileChoices> extends ChosenFileProps {
  preview: Preview | undefined
  error: ApiError | undefined
  isReading: boolean
  /** The preview is not yet that of the choices. */
  isStale: boolean
  choices: Choices
  choose: (change: Partial<Choices>) => void
  retry: () => Promise<unknown>
  loadProblems: () => Promise<Blob>
}

/** `pathOf` should leave out the choices that don't change a preview: each one sends the file. */
export function useReview<Preview extends FilePreview, Choices extends FileChoices>(
  { file, onFile }: ChosenFileProps,
  pathOf: (action: string, language: Locale, choices: Partial<Choices>) => string,
): FileReview<Preview, Partial<Choices>> {
  const language = useLocale()
  const [choices, setChoices] = useState<Partial<Choices>>({})
  const choose = (change: Partial<Choices> | FileChoices): void =>
    setChoices((earlier) => ({ ...earlier, ...change }))

  const body = file.content
  const asked = { ...choices, skipErrors: false }
  const query = { limit: ITEMS_ASKED, changedFirst: 1 }
  const path = withQuery(pathOf('/preview', language, asked), query)
  const { data, error, isValidating, mutate } = useSWR<Preview, ApiError>(
    [path, body],
    () => api<Preview>(path, { body }),
    {
      keepPreviousData: true,
      revalidateIfStale: false,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
      shouldRetryOnError: false,
    },
  )

  // Answers pass to a file of the same name or the same columns: a corrected copy has one or both.
  const [answered, setAnswered] = useState<{ name: string; headers: string }>()
  const headers = data?.columns.map(({ header }) => header).join('\n')
  if (headers !== undefined && !isValidating && !error) {
    const differences = [answered?.name !== file.name, answered?.headers !== headers]
    if (differences.some(Boolean)) setAnswered({ name: file.name, headers })
    if (answered && differences.every(Boolean)) setChoices({})
  }

  // A corrected file may have lost a column that the owner had mapped.
  const mapped = Object.entries<string | null>(choices.mapping ?? {})
  const kept = mapped.filter(([name]) => data?.columns.some(({ header }) => header === name))
  if (kept.length < mapped.length) choose({ mapping: Object.fromEntries(kept) })

  function replaceFile(next: ChosenFile): void {
    // Saving a file again may change its encoding.
    choose({ skipErrors: false, encoding: undefined })
    onFile(next)
  }

  async function loadProblems(): Promise<Blob> {
    const url = new URL(pathOf('/problems', language, asked), location.origin)
    const signal = AbortSignal.timeout(timeLimitMs(body))
    const response = await fetch(url, { method: 'POST', body, signal }).catch(() => null)
    if (!response?.ok) throw toApiError(response?.status ?? 0)
    return response.blob()
  }

  return {
    file,
    onFile: replaceFile,
    preview: data,
    error,
    isReading: isValidating,
    isStale: isValidating || Boolean(error),
    choices,
    choose,
    retry: mutate,
    loadProblems,
  }
}
