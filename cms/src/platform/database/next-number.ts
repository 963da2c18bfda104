import type { Payload } from 'payload'
import { database } from './driver'

/**
 * The first of `count` numbers in a row, from 1. They are taken outside any transaction, so that
 * nobody queues on one document. Gaps are fine.
 */
export async function nextNumber(payload: Payload, counter: string, count = 1): Promise<number> {
  const taken = await database(payload)
    .collection<{ _id: string; value: number }>('counters')
    .findOneAndUpdate(
      { _id: counter },
      { $inc: { value: count } },
      { upsert: true, returnDocument: 'after' },
    )
  if (!taken) throw new Error(`The ${counter} counter gave no number`)
  return taken.value - count + 1
}
