import type { Collection, Filter, WithId } from 'mongodb'
import type { Payload } from 'payload'
import { inTurn } from '../../lib/in-turn'
import { isStopping } from '../../lib/stopping'
import { database } from '../../lib/stored'
import { claim, fromNow, holding, type Leased } from './lease'
import { DEADLY_AFTER, pauseAfter, SUSPECT_AFTER } from './retry-policy'
import { giveUp } from './tasks'

/** Counted for each task, so that a slow mail server holds up nothing else. */
const AT_ONCE = 4

const running = new Set<Leased>()

function jobs(payload: Payload): Collection<Leased> {
  return database(payload).collection('payload-jobs')
}

function busyTasks(): string[] {
  const slugs = [...running].flatMap(({ taskSlug }) => taskSlug ?? [])
  return slugs.filter((slug) => slugs.filter((other) => other === slug).length >= AT_ONCE)
}

/** Suspects run one at a time, so that a deadly job doesn't take its neighbours' chances too. */
function startable(): Filter<Leased> {
  const hasSuspect = [...running].some(({ unfinishedRuns = 0 }) => unfinishedRuns >= SUSPECT_AFTER)
  return {
    taskSlug: { $nin: busyTasks() },
    ...(hasSuspect && { unfinishedRuns: { $not: { $gte: SUSPECT_AFTER } } }),
  }
}

async function drop(payload: Payload, job: WithId<Leased>): Promise<void> {
  await giveUp(payload, job)
  await jobs(payload).deleteOne({ _id: job._id })
}

async function dropDeadly(payload: Payload, job: WithId<Leased>): Promise<void> {
  const fate = `was cut short ${DEADLY_AFTER} times. It will not be tried again`
  payload.logger.error(`Job ${job.taskSlug} ${job._id.toHexString()} ${fate}.`)
  await drop(payload, job)
}

async function retryOrDrop(payload: Payload, job: WithId<Leased>): Promise<void> {
  const { _id, taskSlug, totalTried = 1, error } = job
  const pause = error?.cancelled ? null : pauseAfter(totalTried)
  const next = pause === null ? 'It will not be tried again' : `Next try in ${pause / 1000} s`
  payload.logger.warn(`Job ${taskSlug} ${_id.toHexString()} failed: ${error?.message}. ${next}.`)

  if (pause === null) return drop(payload, job)
  // Payload's log takes another copy of the input at each attempt.
  await jobs(payload).updateOne(
    { _id },
    { $set: { waitUntil: fromNow(pause), unfinishedRuns: 0, hasError: false, log: [] } },
  )
}

async function runJob(payload: Payload, job: WithId<Leased>): Promise<void> {
  if ((job.unfinishedRuns ?? 0) >= DEADLY_AFTER) return dropDeadly(payload, job)
  if (!job.error?.cancelled) {
    // Silent, because Payload would log the input, with its tokens and addresses.
    await holding(jobs(payload), job, () =>
      payload.jobs.runByID({ id: job._id.toHexString(), silent: true }),
    )
  }
  // Payload deletes a job that succeeded.
  const failed = await jobs(payload).findOne({ _id: job._id })
  if (failed) await retryOrDrop(payload, failed)
}

/** In turn, so that each claim knows of the one before it. */
function takeNext(payload: Payload): Promise<WithId<Leased> | null> {
  return inTurn(['next-job'], async () => {
    const job = isStopping() ? null : await claim(jobs(payload), startable())
    if (job) running.add(job)
    return job
  })
}

/** Starts the jobs that are due. Payload's own runner lets two processes take the same one. */
export async function runQueuedJobs(payload: Payload): Promise<void> {
  for (;;) {
    const job = await takeNext(payload)
    if (!job) return
    void runJob(payload, job)
      .finally(() => running.delete(job))
      .then(() => runQueuedJobs(payload))
      .catch((err: unknown) => payload.logger.error({ err, msg: 'A job could not be run' }))
  }
}
