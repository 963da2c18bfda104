import { createLocalReq, JobCancelledError, type Payload } from 'payload'
import { stopJob } from '../database/failed-jobs'
import { fromNow, type Lease } from '../database/lease'
import { claimJob, retryJob, type Failure, type Job } from '../database/payload-internals'
import { inTurn } from '../process/in-turn'
import { isStopping } from '../process/stopping'
import { registered } from '../registry/module'
import { DEADLY_AFTER, pauseAfter, SUSPECT_AFTER } from './retry-policy'

/** Counted for each task, so that a slow mail server holds up nothing else. */
const AT_ONCE = 4

const running = new Set<Job>()

function busyTasks(): string[] {
  const slugs = [...running].flatMap(({ taskSlug }) => taskSlug ?? [])
  return slugs.filter((slug) => slugs.filter((other) => other === slug).length >= AT_ONCE)
}

async function giveUp(payload: Payload, lease: Lease<Job>, failure?: Failure): Promise<void> {
  const { taskSlug, input = {} } = lease.work
  const task = registered(payload, 'tasks').find(({ slug }) => slug === taskSlug)
  await task?.giveUp?.(payload, input)
  await (task?.keepsFailed ? stopJob(lease, failure) : lease.remove())
}

async function retryOrGiveUp(payload: Payload, lease: Lease<Job>, thrown: unknown): Promise<void> {
  const { _id, taskSlug, totalTried = 0 } = lease.work
  const message = thrown instanceof Error ? thrown.message : String(thrown)
  const cancelled = thrown instanceof JobCancelledError
  const failure = { error: { message, cancelled }, totalTried: totalTried + 1 }
  const pause = cancelled ? null : pauseAfter(failure.totalTried)
  const next = pause === null ? 'It will not be tried again' : `Next try in ${pause / 1000} s`
  payload.logger.warn(`Job ${taskSlug} ${String(_id)} failed: ${message}. ${next}.`)
  return pause === null ? giveUp(payload, lease, failure) : retryJob(lease, failure, fromNow(pause))
}

/** Payload's `runByID` would write the job four more times, to keep a log that nobody reads. */
async function runTask(payload: Payload, job: Job): Promise<void> {
  const handler = payload.config.jobs.tasks?.find(({ slug }) => slug === job.taskSlug)?.handler
  if (typeof handler !== 'function') throw new Error('There is no such task')
  // A task here is one step: it gets no `tasks` or `inlineTask` to start others with.
  const args = { job, input: job.input ?? {}, req: await createLocalReq({}, payload) }
  await handler(args as unknown as Parameters<typeof handler>[0])
}

async function runJob(payload: Payload, lease: Lease<Job>): Promise<void> {
  const { _id, taskSlug, unfinishedRuns = 0, error, completedAt } = lease.work
  if (completedAt) return lease.remove()
  if (error?.cancelled) return giveUp(payload, lease)
  if (unfinishedRuns >= DEADLY_AFTER) {
    const fate = `was cut short ${DEADLY_AFTER} times. It will not be tried again`
    payload.logger.error(`Job ${taskSlug} ${String(_id)} ${fate}.`)
    return giveUp(payload, lease)
  }
  try {
    await lease.during(() => runTask(payload, lease.work))
  } catch (thrown) {
    // Unless another process has taken the job over meanwhile.
    if (await lease.renew()) await retryOrGiveUp(payload, lease, thrown)
    return
  }
  await lease.remove()
}

/** In turn, so that each claim knows of the one before it. */
function takeNext(payload: Payload): Promise<Lease<Job> | null> {
  return inTurn(['next-job'], async () => {
    if (isStopping()) return null
    // Suspects run one at a time, so that a deadly job doesn't take its neighbours' chances too.
    const hasSuspect = [...running].some(
      ({ unfinishedRuns = 0 }) => unfinishedRuns >= SUSPECT_AFTER,
    )
    const lease = await claimJob(payload, {
      except: busyTasks(),
      cutShortUnder: hasSuspect ? SUSPECT_AFTER : undefined,
    })
    if (lease) running.add(lease.work)
    return lease
  })
}

/** Runs a job, and then one after another for as long as any is due. */
async function workFrom(payload: Payload, first: Lease<Job>): Promise<void> {
  for (let lease: Lease<Job> | null = first; lease; lease = await takeNext(payload)) {
    try {
      await runJob(payload, lease)
    } finally {
      running.delete(lease.work)
    }
  }
}

/** Starts the jobs that are due. Payload's own runner lets two processes take the same one. */
export async function runQueuedJobs(payload: Payload): Promise<void> {
  for (let lease = await takeNext(payload); lease; lease = await takeNext(payload)) {
    workFrom(payload, lease).catch((err: unknown) =>
      payload.logger.error({ err, msg: 'A job could not be run' }),
    )
  }
}
