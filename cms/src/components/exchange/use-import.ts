import { useTranslation } from '@payloadcms/ui'
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '@vitrina/shared/translations/exchange/limits'
import type { ImportOptions, ImportReport } from '@vitrina/shared/translations/exchange/report'
import { useState } from 'react'
import { useSay } from '../desk/use-say'
import { reasonsOf, sendFile } from './exchange-api'

export interface Review {
  name: string
  /** Kept, so that what is confirmed is what was previewed, even if the file is saved again. */
  bytes: ArrayBuffer
  options: ImportOptions
  report: ImportReport
  isImported: boolean
}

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
  const { i18n } = useTranslation()
  const [review, setReview] = useState<Review>()
  const [refusal, setRefusal] = useState<Importing['refusal']>()
  const [isBusy, setIsBusy] = useState(false)

  async function send(next: Omit<Review, 'report'>): Promise<void> {
    if (isBusy) return
    setIsBusy(true)
    setRefusal(undefined)
    try {
      const path = next.isImported ? 'import' : 'import/preview'
      const report = await sendFile(path, next.bytes, { ...next.options, locale: i18n.language })
      setReview({ ...next, report })
      if (next.isImported) onImported()
    } catch (error) {
      setRefusal({ name: next.name, reasons: reasonsOf(error, say('desk.offline')) })
    }
    setIsBusy(false)
  }

  async function choose(file: File): Promise<void> {
    const { name } = file
    setReview(undefined)
    if (file.size > MAX_FILE_BYTES) {
      setRefusal({ name, reasons: [say('exchange.file.tooLarge', { limit: MAX_FILE_MEGABYTES })] })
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
