import { MAX_UPLOAD_BYTES } from '@vitrina/shared/media/picture'
import { toApiError } from '~/lib/api-error'
import type { PhotoDraft } from './product-draft'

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
export function uploadPhoto(file: File, onProgress: (share: number) => void): Promise<PhotoDraft> {
  if (file.size > MAX_UPLOAD_BYTES) return Promise.reject(toApiError(413))
  const form = new FormData()
  form.set('file', file)

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', '/api/media')
    request.responseType = 'json'
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total)
    request.onloadend = () => {
      const answer: { doc?: Media } | null = request.response
      if (answer?.doc) resolve(toPhoto(answer.doc))
      else reject(toApiError(request.status, answer))
    }
    request.send(form)
  })
}
