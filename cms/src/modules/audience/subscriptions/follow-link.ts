import { TOPICS, type Topic } from '@vitrina/shared/audience/email-links'
import type { PayloadRequest } from 'payload'
import { deleteJobsById } from '../../../platform/database/failed-jobs'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound } from '../../../platform/http/refusal'
import { findQueuedEmails } from '../../../platform/mail/queue-email'
import { confirmNewsletter, leaveNewsletter } from '../newsletter/subscribe'
import { findRecipient, noteNoReminders } from '../store/recipients'
import { deleteAlerts } from '../store/stock-alerts'
import { restoreCart } from '../unfinished/left-checkouts'

const STOPS: Record<Topic, (req: PayloadRequest, email: string) => Promise<unknown>> = {
  newsletter: leaveNewsletter,
  stock: (req, email) => deleteAlerts(req, { email }),
  reminders: noteNoReminders,
}

async function stop(req: PayloadRequest, topic: Topic, email: string): Promise<void> {
  await STOPS[topic](req, email)
  const waiting = (await findQueuedEmails(req, email)).filter(({ input }) => input.topic === topic)
  await deleteJobsById(
    req,
    waiting.map(({ _id }) => _id),
  )
}

/** Does what a link in an email says. Each is safe to follow twice. */
export async function followLink(
  outer: PayloadRequest,
  action: string,
  token: string,
): Promise<object> {
  if (action === 'cart') return restoreCart(outer, token)
  await inTransaction(outer, async (req) => {
    const recipient = orNotFound(await findRecipient(req, { token }))
    if (action === 'confirm') return confirmNewsletter(req, recipient)
    await stop(req, orNotFound(TOPICS.find((topic) => action === `stop-${topic}`)), recipient._id)
  })
  return { done: true }
}
