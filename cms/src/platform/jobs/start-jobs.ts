import { setTimeout as sleep } from 'node:timers/promises'
import { createLocalReq, type Payload } from 'payload'
import { fromNow, type Lease, type Leased } from '../database/lease'
import { isStopping } from '../process/stopping'
import { registered, type RecurringWork } from '../registry/module'
import { DEADLY_AFTER, DEADLY_PAUSE_MS } from './retry-policy'
import { runQueuedJobs } from './run-queued-jobs'
import { claimTurn, openTurns } from './store'

const LOOK_EVERY_MS = 500

async function takeTurn(payload: Payload, work: RecurringWork, turn: Lease<Leased>): Promise<void> {
  const isDeadly = (turn.work.unfinishedRuns ?? 0) >= DEADLY_AFTER
  try {
    if (isDeadly) throw new Error(`It was cut short ${DEADLY_AFTER} times, and is put off`)
    await turn.during(async () => work.run(await createLocalReq({}, payload)))
  } finally {
    await turn.release(fromNow(Math.max(work.everySeconds * 1000, isDeadly ? DEADLY_PAUSE_MS : 0)))
  }
}

async function runRecurringWork(payload: Payload, all: RecurringWork[]): Promise<void> {
  for (const work of all) {
    const turn = await claimTurn(payload, work.name)
    if (!turn) continue
    takeTurn(payload, work, turn).catch((err: unknown) =>
      payload.logger.error({ err, msg: `Recurring work ${work.name} failed` }),
    )
  }
}

/** Runs jobs and recurring work until the server is told to stop, through database outages. */
export async function startJobs(payload: Payload, untilReady: () => Promise<void>): Promise<void> {
  const recurring = registered(payload, 'recurringWork')
  let hasTurns = false
  while (!isStopping()) {
    try {
      if (!hasTurns) {
        await untilReady()
        await openTurns(
          payload,
          recurring.map(({ name }) => name),
        )
      }
      hasTurns = true
      await runRecurringWork(payload, recurring)
      await runQueuedJobs(payload)
    } catch (err) {
      payload.logger.error({ err, msg: 'Could not look for jobs' })
    }
    await sleep(LOOK_EVERY_MS, undefined, { ref: false })
  }
}
