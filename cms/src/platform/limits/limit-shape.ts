import { isRecord } from '@vitrina/shared/platform/is-record'
import { fitsShape, MAX_NESTING, type Shape } from '@vitrina/shared/platform/request-limits'
import { APIError, type PayloadRequest } from 'payload'
import { say } from '../http/language'

const SHAPES: Record<string, Shape> = {
  // A condition takes two parts.
  where: { levels: 12, parts: 200 },
  data: { levels: MAX_NESTING },
}

interface Operation {
  args?: object
  overrideAccess?: boolean
  req: PayloadRequest
}

/** An operator or a path. A bare `$` is neither, and Lexical keeps a node's state under it. */
const DATABASE_KEY = /^\$.|\./

/** Payload hands keys that it doesn't know to MongoDB, where they would get past every hook. */
function hasDatabaseKey(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(
    ([key, inner]) => DATABASE_KEY.test(key) || hasDatabaseKey(inner),
  )
}

function isPlainFields(data: unknown): boolean {
  return isRecord(data) && !hasDatabaseKey(data)
}

/** A `beforeOperation` hook, so that it holds for REST and GraphQL, however the input was sent. */
export function limitShape<Given extends Operation>({
  args,
  overrideAccess,
  req,
}: Given): Given['args'] {
  if (overrideAccess) return args
  for (const [field, value] of Object.entries(args ?? {})) {
    const shape = SHAPES[field]
    if (shape && !fitsShape(value, shape))
      throw new APIError(say(req, 'refusal.too_large'), 400, { field, limit: shape })
    if (field === 'data' && value !== undefined && !isPlainFields(value))
      throw new APIError(say(req, 'validation.unreadable'), 400, { field })
  }
  return args
}
