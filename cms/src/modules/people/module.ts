import type { Module } from '../../platform/registry/module'
import { accountEndpoints } from './accounts/endpoints'
import { accounts } from './collections/accounts'
import { customers } from './collections/customers'
import { inbox } from './collections/inbox'
import { users } from './collections/users'
import { customerEndpoints } from './customers/endpoints'
import { inboxEndpoints } from './inbox/endpoints'
import { noteReplyTried } from './inbox/inbox-messages'
import { passwordlessEndpoints } from './passwordless/endpoints'
import { emailData } from './privacy/email-data'
import { privacyEndpoints } from './privacy/endpoints'
import { peopleData } from './privacy/personal-data'
import { pushData } from './privacy/push-data'
import { createChallengeIndexes } from './store/challenges'
import { createDeviceIndexes } from './store/devices'
import { createIdentityIndexes } from './store/identities'
import { teamEndpoints } from './team/endpoints'
import { twoFactorEndpoints } from './two-factor/endpoints'

export const peopleModule: Module = {
  collections: [users, accounts, customers, inbox],
  endpoints: [
    ...accountEndpoints,
    ...customerEndpoints,
    ...inboxEndpoints,
    ...passwordlessEndpoints,
    ...privacyEndpoints,
    ...teamEndpoints,
    ...twoFactorEndpoints,
  ],
  indexes: [createChallengeIndexes, createDeviceIndexes, createIdentityIndexes],
  personalData: [...peopleData, emailData, pushData],
  liveSources: [{ collection: inbox.slug, topic: 'messages' }],
  onEmailTried: [noteReplyTried],
}
