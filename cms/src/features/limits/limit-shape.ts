import { fitsShape, MAX_NESTING, type Shape } from '@vitrina/shared/refusals/request-limits'
import { APIError, type PayloadRequest } from 'payload'
import { say } from '../../lib/language'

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
  }
  return args
}
