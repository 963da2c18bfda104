import type { PictureMatch } from '@vitrina/shared/operations/import-views'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { useEffect, useRef, useState } from 'react'
import { staffApi } from '~/admin/session/staff-api'
import { withQuery } from '~/lib/api'
import { toApiError } from '~/lib/api-error'
import { IMPORTS_API } from './import-api'

type SentPicture = { file: File; products?: PictureMatch['products']; error?: unknown }

export type Batch = { sent: SentPicture[]; waiting: number; add: (files: File[]) => void }

const stemOf = ({ name }: File): string => name.replace(/\.\w+$/, '')

/** "blusa", "blusa-2", "blusa-10": the first to arrive becomes the cover. */
const byName = (one: File, other: File): number =>
  stemOf(one).localeCompare(stemOf(other), undefined, { numeric: true })

async function send(file: File): Promise<SentPicture> {
  if (file.size > MAX_UPLOAD_BYTES) return { file, error: toApiError(413) }
  const path = withQuery(`${IMPORTS_API}/pictures`, { name: file.name })
  return staffApi<PictureMatch>(path, { body: file }).then(
    ({ products }) => ({ file, products }),
    (error: unknown) => ({ file, error }),
  )
}

export function usePictureBatch(): Batch {
  const queue = useRef(Promise.resolve())
  const [sent, setSent] = useState<SentPicture[]>([])
  const [waiting, setWaiting] = useState(0)
  const isOpen = useRef(true)
  useEffect(() => {
    isOpen.current = true
    return () => void (isOpen.current = false)
  }, [])

  function add(files: File[]): void {
    const names = new Set(files.map(({ name }) => name))
    setSent((earlier) => earlier.filter(({ file }) => !names.has(file.name)))
    setWaiting((count) => count + files.length)
    for (const file of [...files].sort(byName)) {
      queue.current = queue.current.then(async () => {
        if (!isOpen.current) return
        const picture = await send(file)
        setSent((earlier) => [...earlier, picture])
        setWaiting((count) => count - 1)
      })
    }
  }

  return { sent, waiting, add }
}
