import type { AccountAnswer } from '@vitrina/shared/accounts/account-views'
import { can } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'
import type { User } from '../../payload-types'
import { readAccount } from './stored-account'

export async function showAccount(req: PayloadRequest, user: User | null): Promise<AccountAnswer> {
  if (!user) return { account: null }
  const { phone, addresses, verifiedEmail } = await readAccount(req, user)
  return {
    account: {
      id: user.id,
      email: user.email,
      name: user.name ?? '',
      phone,
      isVerified: verifiedEmail === user.email,
      isStaff: can(user, 'backOffice'),
      addresses,
    },
  }
}
