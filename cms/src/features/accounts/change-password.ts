import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../lib/transaction'
import { signedInUser } from '../people/find-user'
import { confirmPassword } from './confirm-password'
import { revokeLinks } from './links'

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
