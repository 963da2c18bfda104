import { asRecord } from '@vitrina/shared/platform/is-record'
import type { AfterErrorHook } from 'payload'
import { isBadValue } from '../database/database-errors'
import { say } from './language'

/** Neither Payload nor busboy, which reads forms for it, gives these errors a type of their own. */
function isBrokenForm(error: Error): boolean {
  if ('status' in error) return error.message === 'Request is not eligible for file upload'
  return /[\\/]busboy[\\/]/.test(error.stack ?? '')
}

/** Broken JSON, a broken multipart form, or a filter whose value Mongoose or MongoDB can't use. */
export function isUnreadable(error: unknown): boolean {
  return (
    error instanceof SyntaxError ||
    (error instanceof Error && (error.name === 'CastError' || isBrokenForm(error))) ||
    isBadValue(error)
  )
}

/** Payload doesn't validate a draft, so it is Mongoose that refuses a value that can't be stored. */
function unstorablePaths(error: Error): string[] {
  const paths = error.name === 'ValidationError' && 'errors' in error ? error.errors : {}
  return Object.keys(asRecord(paths)).map((path) => path.replace(/^version\./, ''))
}

/** Payload's own routes would answer 500, as if the shop were at fault. */
export const refuseUnreadable: AfterErrorHook = ({ error, req }) => {
  const errors = unstorablePaths(error).map((path) => ({
    path,
    message: say(req, 'field.invalid'),
  }))
  if (errors.length === 0 && !isUnreadable(error)) return undefined
  const message = say(req, 'validation.unreadable')
  return {
    status: 400,
    response: { errors: [{ message, ...(errors[0] && { data: { errors } }) }] },
  }
}
