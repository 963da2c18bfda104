import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { findUser } from '../sign-in/find-user'
import { emailLink, spendLink } from '../sign-in/links'
import { writeAccount } from '../store/accounts'
import { ensureCustomer } from '../store/customers'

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
