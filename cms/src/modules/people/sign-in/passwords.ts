import { randomBytes } from 'node:crypto'
import { can } from '@vitrina/shared/people/roles'
import {
  addDataAndFileToRequest,
  AuthenticationError,
  createLocalReq,
  type PayloadRequest,
} from 'payload'
import type { User } from '../../../payload-types'
import { isTransient } from '../../../platform/database/database-errors'
import { inTransaction } from '../../../platform/database/transaction'
import { endpoint } from '../../../platform/http/endpoint'
import { say } from '../../../platform/http/language'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { parse } from '../../../platform/http/request-input'
import { leaveAttempts, rateLimit } from '../../../platform/limits/rate-limit'
import { hasMailServer } from '../../../platform/mail/mail-server'
import { retrying } from '../../../platform/process/retry'
import { readAccount, writeAccount } from '../store/accounts'
import { revokeLinks } from '../store/links'
import { emailRequestSchema, resetSchema } from './account-schemas'
import { findPasswordSalt, findUser, signedInUser } from './find-user'
import { dropOtherIdentities } from './linked-identities'
import { emailLink, spendLink } from './links'
import { hasJustSignedIn } from './open-sign-ins'

export const generatePassword = (): string => randomBytes(12).toString('base64url')

export async function hasPassword(req: PayloadRequest, { email }: User): Promise<boolean> {
  return Boolean(await findPasswordSalt(req, email))
}

/**
 * A sign-in whose token is thrown away, so guesses here meet the same rate limit. Someone who has
 * no password must have just signed in instead.
 */
export async function confirmPassword(outer: PayloadRequest, password: string): Promise<void> {
  const { payload, headers, i18n } = outer
  const user = signedInUser(outer)
  if (!(await hasPassword(outer, user))) {
    if (hasJustSignedIn(user)) return
    throw new Refusal('forbidden', { fields: { signIn: 'signIn.again' } })
  }
  if (!password.trim()) throw invalidField('currentPassword', 'field.required')
  const data = { email: user.email, password }
  async function signIn(): Promise<void> {
    // With no token to guard, no second step is asked for.
    const context = { discardsToken: true }
    const req = await createLocalReq({ context, req: { headers, i18n } }, payload)
    await payload.login({ collection: 'users', data, req })
  }
  try {
    // Each sign-in writes its person's record, so two at once conflict.
    await retrying(isTransient, signIn)
  } catch (error) {
    if (!(error instanceof AuthenticationError)) throw error
    throw invalidField('currentPassword', 'account.wrongPassword')
  }
}

/** Payload ends every sign-in but this one. */
export async function changePassword(
  outer: PayloadRequest,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const { id, email } = signedInUser(outer)
  await confirmPassword(outer, currentPassword)
  await inTransaction(outer, async (req) => {
    await req.payload.update({ collection: 'users', id, data: { password }, req })
    await revokeLinks(req, email)
  })
}

async function startRecovery(outer: PayloadRequest, email: string): Promise<void> {
  await rateLimit(outer, 'recovery')
  await rateLimit(outer, 'recovery', email)
  await inTransaction(outer, async (req) => {
    if (await findUser(req, email)) await emailLink(req, 'reset', email)
  })
}

/** Few, or resetting one's own password would buy guesses at other people's. */
const TRIES_AFTER_RESET = 3

/** Ends every sign-in and starts none, so a mailbox alone never stands in for signing in. */
async function resetPassword(
  outer: PayloadRequest,
  { token, password }: { token: string; password: string },
): Promise<{ isStaff: boolean }> {
  const answer = await inTransaction(outer, async (req) => {
    // Payload spares the sign-in of whoever changes their own password.
    req.user = null
    const user = orNotFound(await findUser(req, await spendLink(req, 'reset', token)))
    const context = { isInvitation: (await readAccount(req, user)).isInvited }
    await req.payload.update({ collection: 'users', id: user.id, data: { password }, context, req })
    await dropOtherIdentities(req, user)
    await writeAccount(req, user, { verifiedEmail: user.email, isInvited: false })
    return { isStaff: can(user, 'backOffice') }
  })
  await leaveAttempts(outer, 'wrongPassword', TRIES_AFTER_RESET)
  return answer
}

/** The CMS's own forms send multipart. */
async function readForm(req: PayloadRequest): Promise<unknown> {
  await addDataAndFileToRequest(req)
  return req.data
}

/** Among the endpoints of `users`, these take the place of Payload's own. */
export const recoveryEndpoints = [
  endpoint({
    method: 'post',
    path: '/forgot-password',
    access: 'anyone',
    handle: async (req) => {
      await startRecovery(req, parse(emailRequestSchema, await readForm(req)).email)
      const outcome = (await hasMailServer(req.payload)) ? 'sent' : 'unsent'
      return { message: say(req, `account.${outcome}.title`) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/reset-password',
    access: 'anyone',
    handle: async (req) => resetPassword(req, parse(resetSchema, await readForm(req))),
  }),
]
