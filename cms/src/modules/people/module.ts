import type { Module } from '../../platform/registry/module'
import { accountEndpoints } from './accounts/endpoints'
import { accounts } from './collections/accounts'
import { customers } from './collections/customers'
import { inbox } from './collections/inbox'
import { users } from './collections/users'
import { customerEndpoints } from './customers/endpoints'
import { inboxEndpoints } from './inbox/endpoints'
import { noteReplyTried } from './inbox/inbox-messages'
import { emailData } from './privacy/email-data'
import { privacyEndpoints } from './privacy/endpoints'
import { peopleData } from './privacy/personal-data'
import { teamEndpoints } from './team/endpoints'
import { twoFactorEndpoints } from './two-factor/endpoints'

export const peopleModule: Module = {
  collections: [users, accounts, customers, inbox],
  endpoints: [
    ...accountEndpoints,
    ...customerEndpoints,
    ...inboxEndpoints,
    ...privacyEndpoints,
    ...teamEndpoints,
    ...twoFactorEndpoints,
  ],
  personalData: [...peopleData, emailData],
  onEmailTried: [noteReplyTried],
}
