import type { Collection, WithId } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import { claim, fromNow, holding, type Leased } from './lease'
import { pauseAfter } from './retry-policy'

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

async function retryOrDrop(payload: Payload, job: WithId<Leased>): Promise<void> {
  const { _id, taskSlug, totalTried = 1, error } = job
  const pause = error?.cancelled ? null : pauseAfter(totalTried)
  const next = pause === null ? 'It will not be tried again' : `Next try in ${pause / 1000} s`
  payload.logger.warn(`Job ${taskSlug} ${_id.toHexString()} failed: ${error?.message}. ${next}.`)

  if (pause === null) await jobs(payload).deleteOne({ _id })
  // Payload's log takes another copy of the input at each attempt.
  else
    await jobs(payload).updateOne(
      { _id },
      { $set: { waitUntil: fromNow(pause), hasError: false, log: [] } },
    )
}

async function runJob(payload: Payload, job: WithId<Leased>): Promise<void> {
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

/** Starts the jobs that are due. Payload's own runner lets two processes take the same one. */
export async function runQueuedJobs(payload: Payload): Promise<void> {
  for (;;) {
    const job = await claim(jobs(payload), { taskSlug: { $nin: busyTasks() } })
    if (!job) return
    running.add(job)
    void runJob(payload, job)
      .finally(() => running.delete(job))
      .then(() => runQueuedJobs(payload))
      .catch((err: unknown) => payload.logger.error({ err, msg: 'A job could not be run' }))
  }
}
