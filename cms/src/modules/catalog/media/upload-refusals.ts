import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { REFUSAL_STATUSES } from '@vitrina/shared/platform/refusal'
import {
  APIError,
  ValidationError,
  type CollectionAfterErrorHook,
  type PayloadRequest,
} from 'payload'
import { say } from '../../../platform/http/language'
import { Refusal } from '../../../platform/http/refusal'
import type { Excess } from './clean-photo'

/** /cms shows its message, and /admin the problem of its `file`. */
export class TooManyPixels extends APIError {
  constructor(
    req: PayloadRequest,
    name: string,
    readonly excess: Excess,
  ) {
    const size = Math.ceil((excess.width * excess.height) / 1e6)
    const message = say(req, 'validation.tooManyPixels', { name, size, ...excess })
    super(message, 400, { errors: [{ path: 'file', message }] })
  }
}

/** For the shop's own routes, where a photo comes in a field of their choosing. */
export function blameField(path: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof TooManyPixels)) throw error
    throw new ValidationError({ errors: [{ path, message: error.message }] })
  }
}

export function busyAnswer(req: PayloadRequest): {
  status: number
  headers: Headers
  response: { errors: { message: string }[] }
} {
  return {
    status: REFUSAL_STATUSES.unavailable,
    headers: new Headers({ 'Retry-After': '30' }),
    response: { errors: [{ message: say(req, 'refusal.unavailable') }] },
  }
}

/** Payload's own messages are English, and name no limit. */
export const explainRefusedUpload: CollectionAfterErrorHook = ({ error, req }) => {
  if (error instanceof Refusal && error.code === 'unavailable') {
    const { headers, ...answer } = busyAnswer(req)
    req.responseHeaders = headers
    return answer
  }
  if (!(error instanceof APIError) || error.status !== 413) return undefined
  const message = say(req, 'validation.imageTooLarge', { megabytes: MAX_UPLOAD_BYTES / 2 ** 20 })
  return { response: { errors: [{ message }] } }
}
