import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { orNotFound } from '../../../platform/http/refusal'
import { findUser } from '../sign-in/find-user'
import { writeAccount } from '../store/accounts'
import { ensureCustomer, findCustomerByEmail } from '../store/customers'

/** An account with no password, for someone who has just proved that this email is theirs. */
export async function createShopper(
  req: PayloadRequest,
  email: string,
  givenName = '',
): Promise<User> {
  const knownName = (await findCustomerByEmail(req, email))?.name
  const name = givenName || (knownName !== email && knownName) || undefined
  // Payload's own `create` would insist on a password.
  await req.payload.db.create({ collection: 'users', data: { email, name, role: 'customer' }, req })
  const user = orNotFound(await findUser(req, email))
  await writeAccount(req, user, { verifiedEmail: email })
  await ensureCustomer(req, { email, name: name ?? email })
  return user
}
