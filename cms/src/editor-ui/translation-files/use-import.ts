import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '@vitrina/shared/localization/file-limits'
import { useState } from 'react'
import useSWRMutation from 'swr/mutation'
import type {
  ImportOptions,
  ImportReport,
} from '../../modules/localization/translation-files/report'
import { reasonsOf, useApi } from '../lib/use-api'
import { useSay } from '../lib/use-say'

export interface Review {
  name: string
  /** Kept, so that what is confirmed is what was previewed, even if the file is saved again. */
  bytes: ArrayBuffer
  options: ImportOptions
  report: ImportReport
  isImported: boolean
}

type Upload = Omit<Review, 'report'>

interface Importing {
  review?: Review
  refusal?: { name: string; reasons: string[] }
  isBusy: boolean
  choose: (file: File) => Promise<void>
  changeOptions: (changes: Partial<ImportOptions>) => Promise<void>
  confirm: () => Promise<void>
  close: () => void
}

const CAUTIOUS: ImportOptions = { skipProblems: false, replace: false }

export function useImport(onImported: () => void): Importing {
  const say = useSay()
  const { ask } = useApi()
  const [review, setReview] = useState<Review>()
  const [refusal, setRefusal] = useState<Importing['refusal']>()
  const { trigger, isMutating: isBusy } = useSWRMutation(
    '/api/translations/import',
    (path, { arg }: { arg: Upload }) =>
      ask<ImportReport>(arg.isImported ? path : `${path}/preview`, {
        query: arg.options,
        body: arg.bytes,
      }),
  )

  async function send(next: Upload): Promise<void> {
    if (isBusy) return
    setRefusal(undefined)
    try {
      setReview({ ...next, report: await trigger(next) })
      if (next.isImported) onImported()
    } catch (error) {
      setRefusal({ name: next.name, reasons: reasonsOf(error, say('desk.offline')) })
    }
  }

  async function choose(file: File): Promise<void> {
    const { name } = file
    setReview(undefined)
    if (file.size > MAX_FILE_BYTES) {
      setRefusal({
        name,
        reasons: [say('translationFile.file.tooLarge', { limit: MAX_FILE_MEGABYTES })],
      })
      return
    }
    await send({ name, bytes: await file.arrayBuffer(), options: CAUTIOUS, isImported: false })
  }

  return {
    review,
    refusal,
    isBusy,
    choose,
    changeOptions: async (changes) =>
      review && send({ ...review, options: { ...review.options, ...changes } }),
    confirm: async () => review && send({ ...review, isImported: true }),
    close: () => {
      setReview(undefined)
      setRefusal(undefined)
    },
  }
}
