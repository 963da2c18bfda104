import type { Payload } from 'payload'
import { RateLimiterMongo, type RateLimiterAbstract } from 'rate-limiter-flexible'
import { database } from '../database/driver'

/** Its counts are in MongoDB, so that every server shares them. */
export function sharedLimiter(
  payload: Payload,
  allowance: { keyPrefix: string; points: number; duration: number },
): RateLimiterAbstract {
  return new RateLimiterMongo({
    ...allowance,
    storeClient: database(payload),
    tableName: 'rate-limits',
  })
}
