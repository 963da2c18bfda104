import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { timeLimitMs } from '@vitrina/shared/platform/request-limits'
import { useRef, useState } from 'react'
import { doubtSession } from '~/admin/session/staff-api'
import type { Api } from '~/lib/api'
import { toApiError } from '~/lib/api-error'
import type { PhotoDraft } from './product-draft'
import { usePhotoFailure } from './use-photo-failure'

type Media = {
  id: string
  filename: string
  width: number
  height: number
  sizes?: { small?: { filename?: string | null } }
}

function toPhoto({ id, filename, width, height, sizes }: Media): PhotoDraft {
  const url = `/api/media/file/${encodeURIComponent(sizes?.small?.filename ?? filename)}`
  return { image: id, color: null, picture: { url, alt: '', width, height, sources: [] } }
}

/** Only XMLHttpRequest tells how much of an upload has been sent. */
function uploadPhoto(
  file: File,
  path: string,
  onProgress: (share: number) => void,
): Promise<PhotoDraft> {
  if (file.size > MAX_UPLOAD_BYTES) return Promise.reject(toApiError(413))
  const form = new FormData()
  form.set('file', file)

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', path)
    request.setRequestHeader('Accept-Language', document.documentElement.lang)
    request.responseType = 'json'
    request.timeout = timeLimitMs(file)
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total)
    request.onloadend = () => {
      const answer: { doc?: Media } | null = request.response
      if (answer?.doc) resolve(toPhoto(answer.doc))
      else reject(toApiError(request.status, answer))
    }
    request.send(form)
  })
}

export type Uploads = {
  /** The first is the one being sent. */
  waiting: File[]
  progress: number
  failures: string[]
  isBusy: boolean
  add: (files: File[]) => void
  /** The shop fetches the photo. Rejects with the reason if it can't. */
  addLink: (api: Api, url: string) => Promise<void>
}

/** Sends photos one at a time, so that they keep the order they were chosen in. */
export function useUploads(onUploaded: (photo: PhotoDraft) => void, path = '/api/media'): Uploads {
  const explain = usePhotoFailure()
  const queue = useRef(Promise.resolve())
  const [waiting, setWaiting] = useState<File[]>([])
  const [isFetching, setFetching] = useState(false)
  const [progress, setProgress] = useState(0)
  const [failures, setFailures] = useState<string[]>([])

  async function send(file: File): Promise<void> {
    try {
      onUploaded(await uploadPhoto(file, path, setProgress))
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

  async function addLink(api: Api, url: string): Promise<void> {
    setFetching(true)
    try {
      const photo = await api<Omit<PhotoDraft, 'color'>>('/api/staff/photos', {
        body: { url },
      })
      onUploaded({ ...photo, color: null })
    } finally {
      setFetching(false)
    }
  }

  return { waiting, progress, failures, isBusy: isFetching || waiting.length > 0, add, addLink }
}
