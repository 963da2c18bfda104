import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { isStopping } from '../../lib/stopping'
import { database } from '../../lib/stored'
import { untilReady } from '../setup/data-state'
import { guardScheduledPublishing } from './guard-scheduled-publishing'
import { runQueuedJobs } from './run-queued-jobs'
import { registerRecurringWork, runRecurringWork } from './run-recurring-work'
import { recurringWork } from './tasks'

const LOOK_EVERY_MS = 500

/** Runs jobs and recurring work until the server is told to stop, through database outages. */
export async function startJobs(payload: Payload, recurring = recurringWork): Promise<void> {
  guardScheduledPublishing(payload)
  let isRegistered = false
  while (!isStopping()) {
    try {
      if (!isRegistered) {
        // The server starts beside the migrations, which may yet refuse the data.
        await untilReady(database(payload))
        await registerRecurringWork(payload, recurring)
      }
      isRegistered = true
      await runRecurringWork(payload, recurring)
      await runQueuedJobs(payload)
    } catch (err) {
      payload.logger.error({ err, msg: 'Could not look for jobs' })
    }
    await sleep(LOOK_EVERY_MS, undefined, { ref: false })
  }
}
