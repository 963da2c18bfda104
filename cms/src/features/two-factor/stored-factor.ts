import { ObjectId, type Collection, type WithId } from 'mongodb'
import type { CollectionAfterDeleteHook, PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

export interface Factor {
  /** Encrypted with PAYLOAD_SECRET. */
  secret: string
  /** False until a first code shows that the app has the secret. */
  isOn: boolean
  /** The time step of the last code taken. No code from it or before is taken again. */
  lastStep: number
  recoveryHashes: string[]
}

/** Under the user's id. Payload doesn't know this collection, so none of its routes can show it. */
export function factors(req: PayloadRequest): Collection<Factor> {
  return database(req.payload).collection('second-factors')
}

export function readFactor(req: PayloadRequest, userId: string): Promise<WithId<Factor> | null> {
  return factors(req).findOne({ _id: new ObjectId(userId) }, sessionOf(req))
}

export async function forgetFactor(req: PayloadRequest, userId: string): Promise<void> {
  await factors(req).deleteOne({ _id: new ObjectId(userId) }, sessionOf(req))
}

export const deleteFactorOfUser: CollectionAfterDeleteHook = ({ id, req }) =>
  forgetFactor(req, String(id))
