import { createHmac } from 'node:crypto'
import PQueue from 'p-queue'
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
  wrongPassword: { minutes: 15, perAddress: 120, perSubject: 10 },
  // Right ones too, since each costs a slow hash.
  signIn: { minutes: 15, perAddress: 600 },
  code: { minutes: 60, perSubject: 10 },
  askCode: { minutes: 60, perAddress: 40 },
  tryCode: { minutes: 15, perAddress: 120 },
  // To one inbox or phone, and to all the phones that one account tries to add.
  codesTo: { minutes: 24 * 60, perSubject: 10 },
  signUp: { minutes: 60, perAddress: 40, perSubject: 10 },
  recovery: { minutes: 60, perAddress: 40, perSubject: 10 },
  contact: { minutes: 60, perAddress: 20 },
  orderLinks: { minutes: 60, perAddress: 20, perSubject: 5 },
  review: { minutes: 60, perAddress: 40 },
  discountCode: { minutes: 15, perAddress: 60 },
  giftCard: { minutes: 15, perAddress: 20 },
  // What a buyer sends about her order. Each may write to the shop, or store a file.
  orderRequest: { minutes: 60, perAddress: 60, perSubject: 20 },
  checkout: { minutes: 15, perAddress: 600 },
  // The forms that ask to be written to, and a checkout that saves itself as it is typed.
  subscribe: { minutes: 60, perAddress: 40, perSubject: 30 },
  leftCheckout: { minutes: 60, perAddress: 300 },
  // The emails that those forms can bring to one inbox.
  newsletterEmail: { minutes: 7 * 24 * 60, perSubject: 3 },
  stockEmail: { minutes: 24 * 60, perSubject: 4 },
  remindersEmail: { minutes: 7 * 24 * 60, perSubject: 1 },
  askProvider: { minutes: 15, perSubject: 120 },
} satisfies Record<string, Allowance>
type Limit = keyof typeof LIMITS

const limiters = new Map<string, Promise<RateLimiterAbstract>>()

function limiterFor(
  payload: Payload,
  limit: Limit,
  subject?: string,
): Promise<RateLimiterAbstract> {
  const per = subject ? 'perSubject' : 'perAddress'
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
  const limiter = await limiterFor(req.payload, limit, subject)
  try {
    await limiter.consume(digestOf(subject ?? clientAddress(req)))
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error
    // Or a burst would hold the count over the limit, after its right guesses were forgiven.
    await forgive(req, limit, subject)
    // An APIError, because Payload's own sign-in routes are limited too.
    const retryAt = new Date(Date.now() + error.msBeforeNext)
    throw new APIError(say(req, 'refusal.rate_limited'), 429, { retryAt })
  }
}

/** Counts one more for `subject`, or says that it has had its share. This holds with limits off too. */
export async function takeShare(payload: Payload, limit: Limit, subject: string): Promise<boolean> {
  const limiter = await limiterFor(payload, limit, subject)
  return limiter.consume(digestOf(subject)).then(
    () => true,
    (error: unknown) => {
      if (error instanceof RateLimiterRes) return false
      throw error
    },
  )
}

/** Takes back an attempt that `rateLimit` counted. */
export async function forgive(req: PayloadRequest, limit: Limit, subject?: string): Promise<void> {
  if (!environment.rateLimits) return
  const limiter = await limiterFor(req.payload, limit, subject)
  await limiter.reward(digestOf(subject ?? clientAddress(req)))
}

/** Leaves the client's address at least this many attempts. */
export async function leaveAttempts(
  req: PayloadRequest,
  limit: Limit,
  attempts: number,
): Promise<void> {
  if (!environment.rateLimits) return
  const [limiter, key] = [await limiterFor(req.payload, limit), digestOf(clientAddress(req))]
  const excess = ((await limiter.get(key))?.consumedPoints ?? 0) + attempts - limiter.points
  if (excess > 0) await limiter.reward(key, excess)
}

/** Few at a time, or a crowd's right guesses, each counted for a moment, would use up the limit. */
const guesses = new PQueue({ concurrency: 8 })

/** Only a guess that finds nothing counts. It is counted first, or many at once would all pass. */
export async function limitMisses<Found>(
  req: PayloadRequest,
  limit: Limit,
  guess: () => Promise<Found>,
  subject?: string,
): Promise<Found> {
  if (!environment.rateLimits) return guess()
  return guesses.add(async () => {
    await rateLimit(req, limit, subject)
    const found = await guess()
    if (found) await forgive(req, limit, subject)
    return found
  })
}
