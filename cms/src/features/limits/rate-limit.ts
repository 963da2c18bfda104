import { createHash } from 'node:crypto'
import { APIError, type Payload, type PayloadRequest } from 'payload'
import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible'
import { environment } from '../../lib/environment'
import { say } from '../../lib/language'
import { database } from '../../lib/stored'

const MINUTE = 60

/** How many attempts are allowed in how many seconds. */
const LIMITS = {
  signIn: { points: 60, duration: 15 * MINUTE },
  signInToAccount: { points: 10, duration: 15 * MINUTE },
  code: { points: 10, duration: 60 * MINUTE },
  signUp: { points: 10, duration: 60 * MINUTE },
  recovery: { points: 10, duration: 60 * MINUTE },
  contact: { points: 5, duration: 60 * MINUTE },
  orderLinks: { points: 5, duration: 60 * MINUTE },
  review: { points: 20, duration: 60 * MINUTE },
  askProvider: { points: 120, duration: 15 * MINUTE },
}
type Limit = keyof typeof LIMITS

const limiters = new Map<Limit, RateLimiterMongo>()

function limiterFor(payload: Payload, limit: Limit): RateLimiterMongo {
  const limiter =
    limiters.get(limit) ??
    new RateLimiterMongo({
      ...LIMITS[limit],
      storeClient: database(payload),
      tableName: 'rate-limits',
      keyPrefix: limit,
    })
  limiters.set(limit, limiter)
  return limiter
}

/** The storefront server sets this header, whatever the client sent. */
export function clientAddress(req: PayloadRequest): string {
  return req.headers.get('X-Forwarded-For') ?? 'local'
}

/** Counts an attempt by `who`, in MongoDB so that every server shares the count, or refuses it. */
export async function rateLimit(
  req: PayloadRequest,
  limit: Limit,
  who = clientAddress(req),
): Promise<void> {
  if (!environment.rateLimits) return
  try {
    await limiterFor(req.payload, limit).consume(
      createHash('sha256').update(who).digest('base64url'),
    )
  } catch (error) {
    // An APIError, because Payload's own sign-in routes are limited too.
    throw error instanceof RateLimiterRes
      ? new APIError(say(req, 'refusal.rate_limited'), 429)
      : error
  }
}
