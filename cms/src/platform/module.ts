import { activityEndpoints } from './activity/activity-log'
import { createActivityIndexes } from './activity/store'
import { changeEndpoints } from './changes/stream-changes'
import { CONNECTIONS } from './connections/store'
import { abortOrphans } from './database/abort-orphans'
import { createAttemptIndexes } from './database/attempts'
import { createJobIndexes } from './database/payload-internals'
import { keepBothLanguages } from './editing/keep-both-languages'
import { mergeStaleForms } from './editing/merge-stale-forms'
import { staffEventEndpoints } from './live/staff-events'
import { mailbox, mailboxEndpoints, pruneMailbox } from './mail/mailbox'
import { pushEndpoints } from './push/endpoints'
import { forgetSignedOutDevices, sendPushTask } from './push/send-push'
import { PUSH_DEVICES } from './push/store'
import type { Module } from './registry/module'
import { diskStorage } from './storage/disk-storage'
import { bucketStorage } from './storage/picture-store'
import { keepWhileUsed } from './uses/keep-while-used'

export const platformModule: Module = {
  collections: [mailbox],
  endpoints: [
    ...activityEndpoints,
    ...changeEndpoints,
    ...mailboxEndpoints,
    ...staffEventEndpoints,
    ...pushEndpoints,
  ],
  plugins: [bucketStorage, diskStorage, keepWhileUsed, mergeStaleForms, keepBothLanguages],
  tasks: [sendPushTask],
  // No page shows a device, but each order asks memory for them.
  publicSources: [{ collection: CONNECTIONS }, { collection: PUSH_DEVICES, hear: () => [] }],
  liveSources: [
    // A stream ends with its sign-in.
    { collection: 'users' },
    { collection: mailbox.slug, topic: 'mailbox' },
  ],
  recurringWork: [
    { name: 'pruneMailbox', everySeconds: 60 * 60, run: pruneMailbox },
    { name: 'abortOrphans', everySeconds: 3, run: abortOrphans },
    { name: 'forgetSignedOutDevices', everySeconds: 60 * 60, run: forgetSignedOutDevices },
  ],
  indexes: [createActivityIndexes, createAttemptIndexes, createJobIndexes],
}
