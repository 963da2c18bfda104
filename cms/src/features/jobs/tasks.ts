import { ObjectId } from 'mongodb'
import type { JobsConfig, Payload, PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { backUpIfDue } from '../backups/daily-backup'
import { pruneMailbox } from '../email/mailbox'
import { sendEmailTask } from '../email/send-email'
import { abandonImport, runImportTask } from '../imports/run-import'
import { expireUnpaid } from '../payments/expire-unpaid'
import { reconcilePayments } from '../payments/reconcile-payments'
import { giveSignOfLife, SIGN_EVERY_SECONDS } from '../setup/sign-of-life'
import { abortOrphans } from './abort-orphans'
import type { Leased } from './lease'

export interface RecurringWork {
  name: string
  everySeconds: number
  run: (req: PayloadRequest) => Promise<void>
}

/**
 * What `payload.jobs.queue({ task, input, req })` can ask for. A task fails by throwing, and must
 * be safe to run twice. It declares no `retries`: retry-policy.ts decides for all of them.
 */
export const tasks: JobsConfig['tasks'] = [sendEmailTask, runImportTask]

/** Ends whatever waits for a job that will not be tried again. */
export async function giveUp(payload: Payload, { taskSlug, input }: Leased): Promise<void> {
  if (taskSlug === 'runImport') await abandonImport(payload, new ObjectId(input?.id))
}

/** Each runs in one process at a time. After a failure it waits for its next turn. */
export const recurringWork: RecurringWork[] = [
  { name: 'pruneMailbox', everySeconds: 60 * 60, run: pruneMailbox },
  { name: 'expireUnpaid', everySeconds: 20, run: expireUnpaid },
  { name: 'reconcilePayments', everySeconds: 10, run: reconcilePayments },
  { name: 'abortOrphans', everySeconds: 3, run: abortOrphans },
  { name: 'backUpIfDue', everySeconds: 5 * 60, run: backUpIfDue },
  {
    name: 'giveSignOfLife',
    everySeconds: SIGN_EVERY_SECONDS,
    run: ({ payload }) => giveSignOfLife(database(payload)),
  },
]
