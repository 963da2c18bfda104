import type { PayloadRequest } from 'payload'
import { Refusal } from '../../lib/refusal'
import { inTransaction } from '../../lib/transaction'
import { rateLimit } from '../limits/rate-limit'
import { ensureCustomer } from '../people/ensure-customer'
import { findUser } from '../people/find-user'
import { emailLink } from './email-link'
import { spendLink } from './links'
import { writeAccount } from './stored-account'

/**
 * Takes an address and nothing else. The name and password come from whoever opens the link, so
 * signing up with another's address leaves nothing behind that could later open their account.
 */
export async function startSignUp(outer: PayloadRequest, email: string): Promise<void> {
  await rateLimit(outer, 'signUp')
  await rateLimit(outer, 'signUp', email)
  await inTransaction(outer, async (req) =>
    emailLink(req, (await findUser(req, email)) ? 'registered' : 'verify', email),
  )
}

export function finishSignUp(
  outer: PayloadRequest,
  { token, name, password }: { token: string; name: string; password: string },
): Promise<{ email: string }> {
  return inTransaction(outer, async (req) => {
    const email = await spendLink(req, 'verify', token)
    if (await findUser(req, email)) throw new Refusal('not_found')

    const data = { email, name, password, role: 'customer' } as const
    const user = await req.payload.create({ collection: 'users', data, req })
    await writeAccount(req, user, { verifiedEmail: email })
    await ensureCustomer(req, { email, name })
    return { email }
  })
}
