import type { Email } from '@vitrina/shared/email/email'
import type { PayloadRequest } from 'payload'

/** Joins the transaction of `req`: the email goes, at least once, only if that commits. */
export async function queueEmail(req: PayloadRequest, email: Email): Promise<void> {
  await req.payload.jobs.queue({ task: 'sendEmail', input: email, req })
}
