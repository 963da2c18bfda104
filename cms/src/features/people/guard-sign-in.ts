import { pbkdf2 } from 'node:crypto'
import { promisify } from 'node:util'
import { ObjectId } from 'mongodb'
import {
  AuthenticationError,
  type CollectionBeforeLoginHook,
  type CollectionBeforeOperationHook,
} from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { User } from '../../payload-types'
import { clientAddress, rateLimit } from '../limits/rate-limit'
import { findUser } from './find-user'

/** As many as Payload spends on a real password. */
const HASH_ROUNDS = 600_000

interface StoredUser {
  salt: string
  sessions?: { expiresAt: Date }[]
}

export const guardSignIn: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  if (operation !== 'login') return
  const { email, password }: Record<string, unknown> = { ...('data' in args && args.data) }
  const address = String(email).trim().toLowerCase()
  await rateLimit(req, 'signIn')
  await rateLimit(req, 'signInToAccount', `${clientAddress(req)} ${address}`)

  // Payload turns an unknown address away at once, and the speed would show that it is unknown.
  if (typeof password === 'string' && password.trim() && !(await findUser(req, address))) {
    await promisify(pbkdf2)(password, address, HASH_ROUNDS, 32, 'sha256')
  }
}

/**
 * Payload reads the user, takes its time over the password, then writes that whole user back. That
 * would undo a reset, a sign-out or a change of role made in between. Its write is not committed
 * yet and keeps others out, so a read from outside the transaction shows what must stay.
 */
export const keepChangesSinceRead: CollectionBeforeLoginHook<User> = async ({ req, user }) => {
  const users = database(req.payload).collection<StoredUser>('users')
  const filter = { _id: new ObjectId(user.id) }
  const committed = await users.findOne(filter)
  const written = await users.findOne(filter, sessionOf(req))
  if (!committed || committed.salt !== user.salt) throw new AuthenticationError(req.t)

  const live = committed.sessions?.filter(({ expiresAt }) => expiresAt > new Date()) ?? []
  const sessions = [...live, ...(written?.sessions?.slice(-1) ?? [])]
  await users.replaceOne(filter, { ...committed, sessions }, sessionOf(req))
  return user
}
