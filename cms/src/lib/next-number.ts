import type { Payload } from 'payload'
import { database } from './stored'

const STARTS_AFTER = { products: 0, orders: 1000 }

/**
 * The first of `count` numbers in a row. They are taken outside any transaction, so that buyers
 * don't queue on one document. Gaps are fine.
 */
export async function nextNumber(
  payload: Payload,
  counter: keyof typeof STARTS_AFTER,
  count = 1,
): Promise<number> {
  const taken = await database(payload)
    .collection<{ _id: string; value: number }>('counters')
    .findOneAndUpdate(
      { _id: counter },
      { $inc: { value: count } },
      { upsert: true, returnDocument: 'after' },
    )
  if (!taken) throw new Error(`The ${counter} counter gave no number`)
  return STARTS_AFTER[counter] + taken.value - count + 1
}
