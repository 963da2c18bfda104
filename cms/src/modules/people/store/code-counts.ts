import type { Day } from '@vitrina/shared/platform/shop-days'
import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { collection } from '../../../platform/database/driver'

/** The team's second steps are counted apart, so that strangers can't use them up. */
export type Allowance = 'shoppers' | 'team'

/** The codes that went to phones on one of the shop's days. */
export type CodeCounts = Partial<Record<Allowance | 'failed', number>> & { error?: number | null }

const counts = (payload: Payload): Collection<CodeCounts & { _id: Day }> =>
  collection(payload, 'code-counts')

export async function findCodeCounts(payload: Payload, _id: Day): Promise<CodeCounts> {
  return (await counts(payload).findOne({ _id })) ?? {}
}

/** Gives the count with this one, or null if the day's limit was reached before. */
export async function countCode(
  payload: Payload,
  _id: Day,
  allowance: Allowance,
  limit: number,
): Promise<number | null> {
  await counts(payload).updateOne({ _id }, { $inc: { [allowance]: 0 } }, { upsert: true })
  const counted = await counts(payload).findOneAndUpdate(
    { _id, [allowance]: { $lt: limit } },
    { $inc: { [allowance]: 1 } },
    { returnDocument: 'after' },
  )
  return counted?.[allowance] ?? null
}

/** One that Twilio refused cost nothing, so it goes back to its allowance. */
export async function countFailure(
  payload: Payload,
  _id: Day,
  allowance: Allowance,
  error: number | null,
): Promise<void> {
  const $inc = { failed: 1, [allowance]: error === null ? 0 : -1 }
  await counts(payload).updateOne({ _id }, { $inc, $set: { error } })
}
