import { MAX_UPLOAD_BYTES } from '@vitrina/shared/media/picture'
import { APIError, type CollectionAfterErrorHook } from 'payload'
import { say } from '../../lib/language'

/** Payload's own message is English, and names no limit. */
export const explainOversizedUpload: CollectionAfterErrorHook = ({ error, req }) => {
  if (!(error instanceof APIError) || error.status !== 413) return undefined
  const message = say(req, 'validation.imageTooLarge', { megabytes: MAX_UPLOAD_BYTES / 2 ** 20 })
  return { response: { errors: [{ message }] } }
}
