import type { PayloadRequest } from 'payload'
import { deleteJobsWith } from '../database/payload-internals'
import type { Email } from './email'

/** Joins the transaction of `req`: the email goes, at least once, only if that commits. */
export async function queueEmail(req: PayloadRequest, email: Email): Promise<void> {
  await req.payload.jobs.queue({ task: 'sendEmail', input: email, req })
}

/** The emails that wait to go to an address, or that would be answered to it. */
export function dropQueuedEmails(req: PayloadRequest, address: string): Promise<void> {
  return deleteJobsWith(req, ['to', 'replyTo'], address)
}
