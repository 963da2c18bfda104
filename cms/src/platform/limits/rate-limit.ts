import { createHmac } from 'node:crypto'
import { APIError, type Payload, type PayloadRequest } from 'payload'
import { RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible'
import { say } from '../http/language'
import { environment } from '../process/environment'
import { addressGroup } from './address-group'
import { sharedLimiter } from './store'

interface Allowance {
  minutes: number
  /** Generous, because a mobile carrier puts many shoppers behind one address. */
  perAddress?: number
  /** For one email, account or order. */
  perSubject?: number
}

const LIMITS = {
  signIn: { minutes: 15, perAddress: 120 },
  signInToAccount: { minutes: 15, perSubject: 10 },
  code: { minutes: 60, perSubject: 10 },
  signUp: { minutes: 60, perAddress: 40, perSubject: 10 },
  recovery: { minutes: 60, perAddress: 40, perSubject: 10 },
  contact: { minutes: 60, perAddress: 20 },
  orderLinks: { minutes: 60, perAddress: 20, perSubject: 5 },
  review: { minutes: 60, perAddress: 40 },
  discountCode: { minutes: 15, perAddress: 60 },
  checkout: { minutes: 15, perAddress: 120 },
  askProvider: { minutes: 15, perSubject: 120 },
} satisfies Record<string, Allowance>
type Limit = keyof typeof LIMITS

const limiters = new Map<string, RateLimiterAbstract>()

function limiterFor(
  payload: Payload,
  limit: Limit,
  per: 'perAddress' | 'perSubject',
): RateLimiterAbstract {
  const keyPrefix = `${limit}.${per}`
  const { minutes, [per]: points = 0 }: Allowance = LIMITS[limit]
  const limiter =
    limiters.get(keyPrefix) ?? sharedLimiter(payload, { keyPrefix, points, duration: minutes * 60 })
  limiters.set(keyPrefix, limiter)
  return limiter
}

/** Keyed, since there are few enough addresses to try them all against a plain hash. */
export const digestOf = (who: string): string =>
  createHmac('sha256', environment.secret).update(who).digest('base64url')

/** The storefront server sets this header, whatever the client sent. */
export function clientAddress(req: PayloadRequest): string {
  return addressGroup(req.headers.get('X-Forwarded-For') ?? 'local')
}

/** Counts an attempt on `subject`, else by the client's address, or refuses it. */
export async function rateLimit(
  req: PayloadRequest,
  limit: Limit,
  subject?: string,
): Promise<void> {
  if (!environment.rateLimits) return
  const limiter = limiterFor(req.payload, limit, subject ? 'perSubject' : 'perAddress')
  try {
    await limiter.consume(digestOf(subject ?? clientAddress(req)))
  } catch (error) {
    // An APIError, because Payload's own sign-in routes are limited too.
    throw error instanceof RateLimiterRes
      ? new APIError(say(req, 'refusal.rate_limited'), 429)
      : error
  }
}

/** Only a guess that finds nothing counts. It is counted first, or many at once would all pass. */
export async function limitMisses<Found>(
  req: PayloadRequest,
  limit: Limit,
  guess: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  await rateLimit(req, limit)
  const found = await guess()
  if (found && environment.rateLimits)
    await limiterFor(req.payload, limit, 'perAddress').reward(digestOf(clientAddress(req)))
  return found
}
