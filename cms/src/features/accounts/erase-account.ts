import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../lib/transaction'
import { erasePerson } from '../people/erase-person'
import { signedInUser } from '../people/find-user'
import { confirmPassword } from './confirm-password'
import { ownsEmail } from './stored-account'

export async function eraseAccount(outer: PayloadRequest, password: string): Promise<void> {
  const user = signedInUser(outer)
  await confirmPassword(outer, password)
  await inTransaction(outer, async (req) => {
    if (await ownsEmail(req, user)) await erasePerson(req, { email: user.email })
    // What is filed under an unverified address may be someone else's.
    else await req.payload.delete({ collection: 'users', id: user.id, req })
  })
}
