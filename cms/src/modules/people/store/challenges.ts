import type { IdentityProvider } from '@vitrina/shared/people/sign-in'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Identity } from './identities'

/** What a provider said of a person. */
export type Claims = Omit<Identity, 'user' | 'linkedAt'> & { isVerified: boolean; fullName: string }

/** What is remembered between the start of a sign-in, or of a change, and its proof. */
export interface ChallengeKinds {
  emailCode: { email: string; codeHash: string }
  phoneCode: { phone: string }
  newPhone: { user: string; phone: string; purpose: 'signIn' | 'secondStep' }
  /** `user` is whoever is linking it. */
  provider: {
    provider: IdentityProvider
    state: string
    nonce: string
    verifier: string
    from: string
    user?: string
  }
  /** `salt` changes with the password, and `claims` is there if a provider was the first step. */
  secondStep: { user: string; salt: string; claims?: Claims }
}

export type Kind = keyof ChallengeKinds

type StoredChallenge = {
  /** The token's hash, so that this collection opens no account. */
  _id: string
  kind: Kind
  tries: number
  expiresAt: Date
  data: ChallengeKinds[Kind]
}

export const CHALLENGES = 'sign-in-challenges'

const challenges = (payload: Payload): Collection<StoredChallenge> =>
  collection(payload, CHALLENGES)

export async function createChallengeIndexes(payload: Payload): Promise<void> {
  await challenges(payload).createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 })
}

export async function addChallenge(req: PayloadRequest, challenge: StoredChallenge): Promise<void> {
  await challenges(req.payload).insertOne(challenge, { ...sessionOf(req), ignoreUndefined: true })
}

/** Null once it has expired or had that many tries. A try is counted in the same write. */
export async function findLiveChallenge<Wanted extends Kind>(
  { payload }: PayloadRequest,
  { _id, kind }: { _id: string; kind: Wanted },
  { maxTries, isTry }: { maxTries: number; isTry: boolean },
): Promise<ChallengeKinds[Wanted] | null> {
  const found = await challenges(payload).findOneAndUpdate(
    { _id, kind, expiresAt: { $gt: new Date() }, tries: { $lt: maxTries } },
    { $inc: { tries: isTry ? 1 : 0 } },
  )
  return found && (found.data as ChallengeKinds[Wanted])
}

/** False if it was gone already. */
export async function deleteChallenge(req: PayloadRequest, _id: string): Promise<boolean> {
  const { deletedCount } = await challenges(req.payload).deleteOne({ _id }, sessionOf(req))
  return deletedCount === 1
}

export async function deleteChallengesOf(
  req: PayloadRequest,
  person: { user: string } | { email: string } | { phone: string },
): Promise<void> {
  const $or = Object.entries(person).map(([key, value]) => ({ [`data.${key}`]: value }))
  await challenges(req.payload).deleteMany({ $or }, sessionOf(req))
}
