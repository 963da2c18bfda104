import { useRef, useState } from 'react'
import { doubtSession, staffApi } from '~/admin/session/staff-api'
import type { PhotoDraft } from './product-draft'
import { uploadPhoto } from './upload-photo'
import { usePhotoFailure } from './use-photo-failure'

export type Uploads = {
  /** The first is the one being sent. */
  waiting: File[]
  progress: number
  failures: string[]
  isBusy: boolean
  add: (files: File[]) => void
  /** The shop fetches the photo. Rejects with the reason if it can't. */
  addLink: (url: string) => Promise<void>
}

/** Sends photos one at a time, so that they keep the order they were chosen in. */
export function useUploads(onUploaded: (photo: PhotoDraft) => void): Uploads {
  const explain = usePhotoFailure()
  const queue = useRef(Promise.resolve())
  const [waiting, setWaiting] = useState<File[]>([])
  const [isFetching, setFetching] = useState(false)
  const [progress, setProgress] = useState(0)
  const [failures, setFailures] = useState<string[]>([])

  async function send(file: File): Promise<void> {
    try {
      onUploaded(await uploadPhoto(file, setProgress))
    } catch (error) {
      doubtSession(error)
      setFailures((earlier) => [...earlier, explain(error, file)])
    }
    setProgress(0)
    setWaiting((files) => files.slice(1))
  }

  function add(files: File[]): void {
    setFailures([])
    setWaiting((earlier) => [...earlier, ...files])
    for (const file of files) queue.current = queue.current.then(() => send(file))
  }

  async function addLink(url: string): Promise<void> {
    setFetching(true)
    try {
      const photo = await staffApi<Omit<PhotoDraft, 'color'>>('/api/staff/photos', {
        body: { url },
      })
      onUploaded({ ...photo, color: null })
    } finally {
      setFetching(false)
    }
  }

  return { waiting, progress, failures, isBusy: isFetching || waiting.length > 0, add, addLink }
}
