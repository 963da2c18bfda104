import type { Role } from '@vitrina/shared/people/roles'
import type { Payload, PayloadRequest } from 'payload'
import type { User } from '../../payload-types'
import { signInIdOf } from '../database/payload-internals'
import { Refusal } from '../http/refusal'

export interface SignInKey {
  user: string
  signIn: string
}

export interface SignInStanding {
  role: Role
  /** In milliseconds since 1970, unless it is refreshed first. */
  endsAt: number
}

export function signInOf({ user }: PayloadRequest): SignInKey {
  if (!user) throw new Refusal('unauthorized')
  return { user: user.id, signIn: signInIdOf(user) }
}

/** Null once it has ended, in any way. */
export async function findOpenSignIn(
  payload: Payload,
  { user, signIn }: SignInKey,
): Promise<SignInStanding | null> {
  const where = { id: { equals: user } }
  const person = await payload.db.findOne<User>({ collection: 'users', where })
  const session = person?.sessions?.find(({ id }) => id === signIn)
  if (!person || !session) return null
  const endsAt = new Date(session.expiresAt).getTime()
  return endsAt > Date.now() ? { role: person.role, endsAt } : null
}
