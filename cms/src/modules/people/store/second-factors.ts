import type { Collection } from 'mongodb'
import type { PayloadRequest } from 'payload'
import type { Database } from '../../../platform/database/connection'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId, type Id, type Stored } from '../../../platform/database/ids'

export interface Factor {
  /** The app's, encrypted with PAYLOAD_SECRET. */
  secret?: string
  /** Until a first code shows that the app has the secret. */
  awaitsApp?: boolean
  /** Verified, in E.164. */
  phone?: string
  /** False until an app or a phone has given a code. */
  isOn: boolean
  /** The time step of the last code taken. No code from it or before is taken again. */
  lastStep: number
  recoveryHashes: string[]
}

const FACTORS = 'second-factors'

/** Under the user's id. Payload doesn't know this collection, so none of its routes can show it. */
function factors(req: PayloadRequest): Collection<Factor> {
  return collection(req.payload, FACTORS)
}

export function readFactor(req: PayloadRequest, userId: string): Promise<Stored<Factor> | null> {
  return factors(req).findOne({ _id: toId(userId) }, sessionOf(req))
}

export async function forgetFactor(req: PayloadRequest, userId: string): Promise<void> {
  await factors(req).deleteOne({ _id: toId(userId) }, sessionOf(req))
}

export const hasApp = (factor: Factor | null): boolean =>
  Boolean(factor?.isOn && factor.secret && !factor.awaitsApp)

/** Makes one that is off, if there is none. */
export async function changeFactor(
  req: PayloadRequest,
  userId: string,
  changes: Partial<Factor>,
): Promise<void> {
  const factor = {
    isOn: false,
    lastStep: 0,
    recoveryHashes: [],
    ...(await readFactor(req, userId)),
  }
  const options = { ...sessionOf(req), upsert: true, ignoreUndefined: true }
  await factors(req).replaceOne({ _id: toId(userId) }, { ...factor, ...changes }, options)
}

/** False unless the factor is on. */
export async function setRecoveryHashes(
  req: PayloadRequest,
  userId: string,
  recoveryHashes: string[],
): Promise<boolean> {
  const filter = { _id: toId(userId), isOn: true }
  const { matchedCount } = await factors(req).updateOne(
    filter,
    { $set: { recoveryHashes } },
    sessionOf(req),
  )
  return matchedCount === 1
}

/** Uses up an app's time step or a recovery code. False if it was used, or never given. */
export async function spendOnce(
  req: PayloadRequest,
  _id: Id,
  code: { step: number } | { hash: string },
): Promise<boolean> {
  const [unused, spend] =
    'step' in code
      ? [{ lastStep: { $lt: code.step } }, { $set: { lastStep: code.step } }]
      : [{ recoveryHashes: code.hash }, { $pull: { recoveryHashes: code.hash } }]
  const { modifiedCount } = await factors(req).updateOne({ _id, ...unused }, spend, sessionOf(req))
  return modifiedCount === 1
}

export function countFactorsInUse(db: Database): Promise<number> {
  return db.collection(FACTORS).countDocuments({ isOn: true })
}
