import type { AfterErrorHook } from 'payload'
import { isBadValue } from '../database/database-errors'
import { say } from './language'

/** Broken JSON, or a filter whose value Mongoose or MongoDB can't use. */
export function isUnreadable(error: unknown): boolean {
  return (
    error instanceof SyntaxError ||
    (error instanceof Error && error.name === 'CastError') ||
    isBadValue(error)
  )
}

/** Payload's own routes would answer 500, as if the shop were at fault. */
export const refuseUnreadable: AfterErrorHook = ({ error, req }) => {
  if (!isUnreadable(error)) return undefined
  return { status: 400, response: { errors: [{ message: say(req, 'validation.unreadable') }] } }
}
