import type { AfterErrorHook } from 'payload'
import { isTransient } from './database-errors'
import { say } from './language'
import { backOff, GIVE_UP_AFTER_MS } from './retry'

type Handler<Context> = (request: Request, context: Context) => Promise<Response>

const CONFLICT_HEADER = 'X-Write-Conflict'

export const flagConflict: AfterErrorHook = ({ error, req }) => {
  if (!isTransient(error)) return undefined
  req.responseHeaders = new Headers({ [CONFLICT_HEADER]: '1' })
  return { status: 503, response: { errors: [{ message: say(req, 'refusal.unavailable') }] } }
}

/** Payload doesn't retry write conflicts, so a save in the CMS would fail if it met a sale. */
export function retryingConflicts<Context>(handler: Handler<Context>): Handler<Context> {
  return async (request, context) => {
    const deadline = Date.now() + GIVE_UP_AFTER_MS
    for (let attempt = 0; ; attempt++) {
      const response = await handler(request.clone(), context)
      if (!response.headers.has(CONFLICT_HEADER) || Date.now() > deadline) return response
      await backOff(attempt)
    }
  }
}
