import type { Profile } from '@vitrina/shared/accounts/account-schemas'
import type { AccountAnswer } from '@vitrina/shared/accounts/account-views'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../lib/transaction'
import { signedInUser } from '../people/find-user'
import { showAccount } from './show-account'
import { ownsEmail, writeAccount } from './stored-account'

export function saveProfile(
  outer: PayloadRequest,
  { name, phone }: Profile,
): Promise<AccountAnswer> {
  return inTransaction(outer, async (req) => {
    const { id } = signedInUser(req)
    const user = await req.payload.update({ collection: 'users', id, data: { name }, req })
    await writeAccount(req, user, { phone })
    if (await ownsEmail(req, user)) {
      const where = { email: { equals: user.email } }
      // Without a phone here, staff keep the one from the first order.
      const data = { name, ...(phone && { phone }) }
      await req.payload.db.updateOne({ collection: 'customers', where, data, req })
    }
    return showAccount(req, user)
  })
}
