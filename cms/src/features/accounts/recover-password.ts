import { can } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../lib/refusal'
import { inTransaction } from '../../lib/transaction'
import { rateLimit } from '../limits/rate-limit'
import { findUser } from '../people/find-user'
import { emailLink } from './email-link'
import { spendLink } from './links'
import { writeAccount } from './stored-account'

export async function startRecovery(outer: PayloadRequest, email: string): Promise<void> {
  await rateLimit(outer, 'recovery')
  await rateLimit(outer, 'recovery', email)
  await inTransaction(outer, async (req) => {
    if (await findUser(req, email)) await emailLink(req, 'reset', email)
  })
}

/** Ends every sign-in and starts none, so a mailbox alone never stands in for signing in. */
export function resetPassword(
  outer: PayloadRequest,
  { token, password }: { token: string; password: string },
): Promise<{ isStaff: boolean }> {
  return inTransaction(outer, async (req) => {
    // Payload spares the sign-in of whoever changes their own password.
    req.user = null
    const user = orNotFound(await findUser(req, await spendLink(req, 'reset', token)))
    await req.payload.update({ collection: 'users', id: user.id, data: { password }, req })
    await writeAccount(req, user, { verifiedEmail: user.email, isInvited: false })
    return { isStaff: can(user, 'backOffice') }
  })
}
