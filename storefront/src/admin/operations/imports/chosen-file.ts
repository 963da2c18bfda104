import { MAX_FILE_MEGABYTES } from '@vitrina/shared/operations/import-catalog'
import { useState } from 'react'
import { useT } from '~/lib/use-t'

export type ChosenFile = { name: string; content: Blob }

export const SHEET_ENDINGS = '.csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values'

type FileChoice = { choose: (files: File[]) => void; refusal: string | null }

/** Takes a copy, so that what is imported is what was previewed, though the file is saved again. */
export function useFileChoice(onFile: (file: ChosenFile) => void): FileChoice {
  const t = useT()
  const [refusal, setRefusal] = useState<string | null>(null)

  function choose([file]: File[]): void {
    if (!file) return
    if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
      return setRefusal(t('import.problem.tooLarge', { limit: MAX_FILE_MEGABYTES }))
    }
    setRefusal(null)
    file.arrayBuffer().then(
      (bytes) => onFile({ name: file.name, content: new Blob([bytes]) }),
      () => setRefusal(t('importScreen.unopened', { name: file.name })),
    )
  }

  return { choose, refusal }
}
