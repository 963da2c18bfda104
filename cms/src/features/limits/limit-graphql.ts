import { fitsShape, MAX_NESTING } from '@vitrina/shared/refusals/request-limits'
import { isRecord } from '@vitrina/shared/values/is-record'
import { queryProblem } from './graphql-cost'

type Handler = (request: Request) => Promise<Response>

function bodyProblem(body: unknown): string | undefined {
  if (!isRecord(body) || typeof body.query !== 'string') return 'Send JSON with a "query".'
  if (!fitsShape(body, { levels: MAX_NESTING }))
    return `Variables may have at most ${MAX_NESTING} levels.`
  return queryProblem(body.query)
}

/** Refuses in English and in GraphQL's own form, as its other errors of syntax are. */
export function limitingCost(handler: Handler): Handler {
  return async (request) => {
    const body: unknown = await request
      .clone()
      .json()
      .catch(() => null)
    const message = bodyProblem(body)
    return message ? Response.json({ errors: [{ message }] }, { status: 400 }) : handler(request)
  }
}
