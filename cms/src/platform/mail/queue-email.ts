import type { PayloadRequest } from 'payload'
import { deleteJobsById, findJobs, type FailedJob } from '../database/failed-jobs'
import type { Stored } from '../database/ids'
import { insertJobs } from '../database/payload-internals'
import { personOf, type Email } from './email'

export type EmailJob = Stored<FailedJob<Email>>

export const EMAIL_JOBS = { taskSlug: 'sendEmail' } as const

/** Joins the transaction of `req`: each email goes, at least once, only if that commits. */
export function queueEmails(req: PayloadRequest, emails: Email[]): Promise<void> {
  return insertJobs(req, EMAIL_JOBS.taskSlug, emails)
}

export function queueEmail(req: PayloadRequest, email: Email): Promise<void> {
  return queueEmails(req, [email])
}

/** The emails about a person that wait to go, or that failed. */
export async function findQueuedEmails(req: PayloadRequest, address: string): Promise<EmailJob[]> {
  const $or = [{ 'input.to': address }, { 'input.replyTo': address }]
  const jobs = await findJobs<Email>(req, { ...EMAIL_JOBS, $or })
  return jobs.filter(({ input }) => personOf(input) === address)
}

export async function dropQueuedEmails(req: PayloadRequest, address: string): Promise<void> {
  const ids = (await findQueuedEmails(req, address)).map(({ _id }) => _id)
  await deleteJobsById(req, ids)
}
