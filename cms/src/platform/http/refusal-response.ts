import {
  REFUSAL_STATUSES,
  type RefusalBody,
  type RefusalCode,
} from '@vitrina/shared/platform/refusal'
import { APIError, ValidationError, type PayloadRequest } from 'payload'
import { isDatabaseAway } from '../database/database-errors'
import { say } from './language'
import { Refusal } from './refusal'
import { retryAfter } from './retry-after'

type Described = Omit<RefusalBody['error'], 'message'>

function codeOfStatus(status: number): RefusalCode {
  const codes = Object.keys(REFUSAL_STATUSES) as RefusalCode[]
  return codes.find((code) => REFUSAL_STATUSES[code] === status) ?? 'failed'
}

function describe(req: PayloadRequest, error: unknown): Described {
  if (error instanceof Refusal) {
    const { fields, retryAt: _inHeader, ...details } = error.details
    const problems = Object.entries(fields ?? {}).map(([path, id]) => [path, say(req, id)])
    return { code: error.code, ...details, fields: fields && Object.fromEntries(problems) }
  }
  if (error instanceof ValidationError) {
    const problems = error.data.errors.map(({ path, message }) => [path, message])
    return { code: 'invalid', fields: Object.fromEntries(problems) }
  }
  if (error instanceof APIError && error.status < 500) return { code: codeOfStatus(error.status) }

  req.payload.logger.error({ err: error, msg: 'An endpoint failed' })
  return { code: isDatabaseAway(error) ? 'unavailable' : 'failed' }
}

/** The one place where errors become statuses and translated messages. */
export function refusalResponse(req: PayloadRequest, error: unknown): Response {
  const described = describe(req, error)
  const body: RefusalBody = {
    error: { ...described, message: say(req, `refusal.${described.code}`) },
  }
  return Response.json(body, {
    status: REFUSAL_STATUSES[described.code],
    headers: { 'Cache-Control': 'no-store', ...retryAfter(error) },
  })
}
