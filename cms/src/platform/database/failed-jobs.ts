import type { Page } from '@vitrina/shared/platform/page'
import type { Collection, Document } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from './driver'
import type { Id, Stored } from './ids'
import type { Lease } from './lease'
import type { Paging } from './paging'
import { JOBS, type Failure, type Job } from './payload-internals'
import type { Watched } from './watch'

// A job that is given up can stay in the queue, never due, for a person to retry or discard.

export interface FailedJob<Input> extends Omit<Job, 'input'> {
  input: Input
  /** Absent while it is still being retried. */
  stoppedAt?: Date
}

/** Conditions on a job, such as `{ taskSlug, 'input.to': address }`. */
export type JobFilter = Document

/** The writes that can change which jobs have failed. Queueing and claiming one can't. */
export const FAILURES: Watched = { collection: JOBS, onlyFields: ['totalTried', 'stoppedAt'] }

const NEVER = new Date('9999-01-01')

const jobs = <Input>(payload: Payload): Collection<FailedJob<Input>> => collection(payload, JOBS)

function failed(filter: JobFilter): Document {
  // Payload's own runner marked a job as completed a moment before it deleted it.
  const isRetrying = { error: { $ne: null }, completedAt: null }
  return { $and: [filter, { $or: [{ stoppedAt: { $ne: null } }, isRetrying] }] }
}

export function stopJob(
  lease: Lease<Job & { stoppedAt?: Date }>,
  failure?: Failure,
): Promise<void> {
  return lease.release(NEVER, { ...failure, stoppedAt: new Date(), log: [] })
}

/** Newest first. */
export function pageFailedJobs<Input>(
  payload: Payload,
  filter: JobFilter,
  paging: Paging,
): Promise<Page<Stored<FailedJob<Input>>>> {
  return findPage(jobs<Input>(payload), failed(filter), { _id: -1 }, paging)
}

export function countFailedJobs(payload: Payload, filter: JobFilter): Promise<number> {
  return jobs(payload).countDocuments(failed(filter))
}

/** They are due at once, as if new. One that is running now is left to finish. */
export async function restartFailedJobs(payload: Payload, filter: JobFilter): Promise<void> {
  await jobs(payload).updateMany(failed({ ...filter, holder: null }), {
    $set: { waitUntil: null, totalTried: 0, hasError: false },
    $unset: { error: true, stoppedAt: true },
  })
}

export async function deleteFailedJobs(req: PayloadRequest, filter: JobFilter): Promise<void> {
  await jobs(req.payload).deleteMany(failed(filter), sessionOf(req))
}

/** Failed or not. */
export function findJobs<Input>(
  req: PayloadRequest,
  filter: JobFilter,
): Promise<Stored<FailedJob<Input>>[]> {
  return jobs<Input>(req.payload).find(filter, sessionOf(req)).toArray()
}

export async function deleteJobsById(req: PayloadRequest, ids: Id[]): Promise<void> {
  await jobs(req.payload).deleteMany({ _id: { $in: ids } }, sessionOf(req))
}
