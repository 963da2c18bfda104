import { can } from '@vitrina/shared/people/roles'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import {
  MAILBOX_KEEPS_DAYS,
  type FailedEmail,
  type FailedEmailPage,
} from '@vitrina/shared/platform/mailbox-views'
import { redact } from '@vitrina/shared/platform/redact'
import type { Endpoint, Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import {
  countFailedJobs,
  deleteFailedJobs,
  pageFailedJobs,
  restartFailedJobs,
  type JobFilter,
} from '../database/failed-jobs'
import { isId, toId } from '../database/ids'
import { pagingSchema } from '../database/paging'
import { endpoint } from '../http/endpoint'
import { readQuery, routeParam } from '../http/request-input'
import { ACCOUNT_LINK, type Email } from './email'
import { EMAIL_JOBS, type EmailJob } from './queue-email'

function visibleTo({ user }: PayloadRequest): JobFilter {
  if (can(user, 'team')) return EMAIL_JOBS
  return { ...EMAIL_JOBS, 'input.blocks.url': { $not: ACCOUNT_LINK } }
}

/** One that is gone matches nothing, so a second press is no error. */
function emailInPath(req: PayloadRequest): JobFilter {
  const id = routeParam(req, 'id')
  return { ...visibleTo(req), _id: isId(id) ? toId(id) : null }
}

function stateOf({ stoppedAt, input: { expiresAt } }: EmailJob): FailedEmail['state'] {
  if (!stoppedAt) return 'retrying'
  return expiresAt && new Date(expiresAt) <= new Date() ? 'expired' : 'stopped'
}

/** Never its text, whose links open accounts and orders. A spam filter may quote one, too. */
function failedEmailView(job: EmailJob): FailedEmail {
  return {
    id: String(job._id),
    to: job.input.to,
    subject: job.input.subject,
    about: job.input.about ?? null,
    createdAt: job._id.getTimestamp().toISOString(),
    state: stateOf(job),
    reason: redact(job.error?.message ?? ''),
  }
}

const querySchema = pagingSchema.extend({ to: z.string().optional(), about: z.string().optional() })

async function listFailedEmails(req: PayloadRequest): Promise<FailedEmailPage> {
  const { to, about, ...paging } = readQuery(req, querySchema)
  const filter = {
    ...visibleTo(req),
    ...(to && { 'input.to': to }),
    ...(about && { 'input.about': about }),
  }
  const found = await pageFailedJobs<Email>(req.payload, filter, paging)
  return { ...found, items: found.items.map(failedEmailView) }
}

async function retry({ payload }: PayloadRequest, filter: JobFilter): Promise<void> {
  const isLive = { 'input.expiresAt': { $not: { $lte: new Date().toISOString() } } }
  await restartFailedJobs(payload, { ...filter, $or: [{ stoppedAt: null }, isLive] })
}

export function countFailedEmails(req: PayloadRequest): Promise<number> {
  return countFailedJobs(req.payload, visibleTo(req))
}

/** Whether an email with a button to this address has failed, and has not gone since. */
export async function hasLinkFailed(payload: Payload, url: string): Promise<boolean> {
  return (await countFailedJobs(payload, { ...EMAIL_JOBS, 'input.blocks.url': url })) > 0
}

/** For those that a newer email makes wrong or needless. One that is being tried now is left. */
export function dropFailedEmails(
  req: PayloadRequest,
  { about, reply }: Pick<Email, 'reply'> & { about: string },
): Promise<void> {
  const which = { 'input.about': about, ...(reply && { 'input.reply.sentAt': reply.sentAt }) }
  return deleteFailedJobs(req, { ...EMAIL_JOBS, ...which, holder: null })
}

export function pruneFailedEmails(req: PayloadRequest): Promise<void> {
  const oldest = new Date(Date.now() - MAILBOX_KEEPS_DAYS * DAY_MS)
  return deleteFailedJobs(req, { ...EMAIL_JOBS, stoppedAt: { $lt: oldest } })
}

const PATH = '/staff/failed-emails'

export const failedEmailEndpoints: Endpoint[] = [
  endpoint({ method: 'get', path: PATH, access: 'sales', handle: listFailedEmails }),
  endpoint({
    method: 'post',
    path: `${PATH}/retry`,
    access: 'sales',
    handle: (req) => retry(req, visibleTo(req)),
  }),
  endpoint({
    method: 'post',
    path: `${PATH}/:id/retry`,
    access: 'sales',
    handle: (req) => retry(req, emailInPath(req)),
  }),
  endpoint({
    method: 'delete',
    path: `${PATH}/:id`,
    access: 'sales',
    handle: (req) => deleteFailedJobs(req, emailInPath(req)),
  }),
]
