import { pbkdf2 } from 'node:crypto'
import { promisify } from 'node:util'
import { isAcceptablePassword } from '@vitrina/shared/people/password'
import {
  AuthenticationError,
  Forbidden,
  ValidationError,
  type CollectionBeforeLoginHook,
  type CollectionBeforeOperationHook,
  type CollectionBeforeValidateHook,
} from 'payload'
import type { User } from '../../../payload-types'
import { keepChangesSinceRead } from '../../../platform/database/payload-internals'
import { say } from '../../../platform/http/language'
import { clientAddress, rateLimit } from '../../../platform/limits/rate-limit'
import { findUser } from './find-user'

// These are hooks, so that they hold for REST, GraphQL and the shop's own routes alike.

/** As many as Payload spends on a real password. */
const HASH_ROUNDS = 600_000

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

export const keepUserAsCommitted: CollectionBeforeLoginHook<User> = async ({ req, user }) => {
  if (await keepChangesSinceRead(req, user)) return user
  throw new AuthenticationError(req.t)
}

export const checkNewPassword: CollectionBeforeValidateHook = ({ data, req }) => {
  if (!data?.password || isAcceptablePassword(data.password)) return data
  throw new ValidationError(
    { errors: [{ path: 'password', message: say(req, 'field.password') }] },
    req.t,
  )
}

/** Payload's own reset signs the person in. REST has the shop's instead, and GraphQL has none. */
export const closeBuiltInRecovery: CollectionBeforeOperationHook = ({ operation, req }) => {
  if (operation === 'forgotPassword' || operation === 'resetPassword') throw new Forbidden(req.t)
}
