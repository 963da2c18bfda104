import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { collection } from '../../../platform/database/driver'

export interface StoredPlace {
  /** The postal code. */
  _id: string
  municipality: string
  neighborhoods: string[]
}

const BATCH_SIZE = 2000

const places = (payload: Payload): Collection<StoredPlace> => collection(payload, 'postal-codes')

export function findPlace(payload: Payload, postalCode: string): Promise<StoredPlace | null> {
  return places(payload).findOne({ _id: postalCode })
}

export function countPlaces(payload: Payload): Promise<number> {
  return places(payload).countDocuments({}, { hint: '_id_' })
}

/** Other codes stay, since SEPOMEX also gives a file for each state. It is safe to repeat. */
export async function savePlaces(payload: Payload, all: StoredPlace[]): Promise<void> {
  for (let start = 0; start < all.length; start += BATCH_SIZE) {
    const writes = all.slice(start, start + BATCH_SIZE).map(({ _id, ...replacement }) => ({
      replaceOne: { filter: { _id }, replacement, upsert: true },
    }))
    await places(payload).bulkWrite(writes, { ordered: false })
  }
}

export async function deletePlaces(payload: Payload): Promise<void> {
  await places(payload).deleteMany({})
}
