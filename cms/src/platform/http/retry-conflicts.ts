import type { AfterErrorHook } from 'payload'
import { isTransient } from '../database/database-errors'
import { retrying } from '../process/retry'
import { say } from './language'

type Handler<Context> = (request: Request, context: Context) => Promise<Response>

const CONFLICT_HEADER = 'X-Write-Conflict'

export const flagConflict: AfterErrorHook = ({ error, req }) => {
  if (!isTransient(error)) return undefined
  req.responseHeaders = new Headers({ [CONFLICT_HEADER]: '1' })
  return { status: 503, response: { errors: [{ message: say(req, 'refusal.unavailable') }] } }
}

function metConflict(outcome: unknown): boolean {
  return outcome instanceof Response && outcome.headers.has(CONFLICT_HEADER)
}

/** Payload doesn't retry write conflicts, so a save in the CMS would fail if it met a sale. */
export function retryingConflicts<Context>(handler: Handler<Context>): Handler<Context> {
  return (request, context) => retrying(metConflict, () => handler(request.clone(), context))
}
