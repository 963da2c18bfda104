import { CODE_MINUTES } from '@vitrina/shared/people/sign-in'
import { MINUTE_MS } from '@vitrina/shared/platform/durations'
import type { PayloadRequest } from 'payload'
import { invalidField, type Refusal } from '../../../platform/http/refusal'
import {
  addChallenge,
  deleteChallenge,
  findLiveChallenge,
  type ChallengeKinds,
  type Kind,
} from '../store/challenges'
import { hashOf, newToken } from './tokens'

// A challenge is a sign-in, or a change, that waits for its proof. Only who began it has its token.

const MAX_TRIES = 5

export const challengeEnd = (): Date => new Date(Date.now() + CODE_MINUTES * MINUTE_MS)

export const deadChallenge = (): Refusal => invalidField('challenge', 'signIn.code.dead')

export const wrongCode = (): Refusal => invalidField('code', 'signIn.code.wrong')

export async function openChallenge<Wanted extends Kind>(
  req: PayloadRequest,
  kind: Wanted,
  data: ChallengeKinds[Wanted],
  token = newToken(),
): Promise<string> {
  await addChallenge(req, { _id: hashOf(token), kind, data, tries: 0, expiresAt: challengeEnd() })
  return token
}

/** A try is counted before its code is looked at, or many at once would all be heard. */
export function findChallenge<Wanted extends Kind>(
  req: PayloadRequest,
  kind: Wanted,
  token: string,
  { isTry }: { isTry: boolean },
): Promise<ChallengeKinds[Wanted] | null> {
  return findLiveChallenge(req, { _id: hashOf(token), kind }, { maxTries: MAX_TRIES, isTry })
}

/** In the transaction of what it proves, so that it works once. */
export async function spendChallenge(req: PayloadRequest, token: string): Promise<void> {
  if (!(await deleteChallenge(req, hashOf(token)))) throw deadChallenge()
}
