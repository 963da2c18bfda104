import type { PayloadRequest, Where } from 'payload'
import { hasAccountLink } from '../../../platform/mail/email'
import { dropQueuedEmails, findQueuedEmails } from '../../../platform/mail/queue-email'
import { CHALLENGES, deleteChallengesOf } from '../store/challenges'
import { revokeLinks } from '../store/links'
import { shopAddress } from '../team/shop-address'
import { deleteEach, type PersonalData } from './personal-data'

/** The first release didn't note whom an email is about, and the shop's address is on every one. */
async function byAddresses(req: PayloadRequest, email: string): Promise<Where> {
  const [to, replyTo] = [{ to: { equals: email } }, { replyTo: { equals: email } }]
  if (email !== (await shopAddress(req))?.toLowerCase()) return { or: [to, replyTo] }
  return { and: [to, { replyTo: { in: [email, ''] } }] }
}

/** Those in the mailbox, those that wait to go and those that failed. */
export async function eraseEmails(req: PayloadRequest, email: string): Promise<void> {
  const unnoted = { and: [{ person: { exists: false } }, await byAddresses(req, email)] }
  await deleteEach(req, 'mailbox', { or: [{ person: { equals: email } }, unnoted] })
  await dropQueuedEmails(req, email)
}

export const emailData: PersonalData = {
  keptIn: ['account-links', CHALLENGES, 'mailbox', 'payload-jobs'],
  // Never their text, whose links open accounts and orders.
  async download(req, { user, email }) {
    if (!email) return {}
    const failedEmails = (await findQueuedEmails(req, email))
      .filter(({ stoppedAt, input }) => stoppedAt && (user || !hasAccountLink(input)))
      .map(({ stoppedAt, input: { to, subject } }) => ({ to, subject, failedAt: stoppedAt }))
    return { failedEmails }
  },
  async erase(req, { email }) {
    if (!email) return
    await revokeLinks(req, email)
    await deleteChallengesOf(req, { email })
    await eraseEmails(req, email)
  },
}
