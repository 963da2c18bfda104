import { DAY_MS } from '@vitrina/shared/time/durations'
import { MAILBOX_KEEPS_DAYS } from '@vitrina/shared/email/mailbox-views'
import type { EmailAdapter, PayloadRequest, SendEmailOptions } from 'payload'
import { environment } from '../../lib/environment'

function addressesOf(recipients: SendEmailOptions['to']): string {
  if (Array.isArray(recipients)) return recipients.map(addressesOf).join(', ')
  return typeof recipients === 'string' ? recipients : (recipients?.address ?? '')
}

/** Takes the place of SMTP in a shop that has none. */
export const mailboxAdapter: EmailAdapter = ({ payload }) => ({
  name: 'mailbox',
  defaultFromAddress: environment.mailFrom,
  defaultFromName: '',
  sendEmail: ({ to, replyTo, subject = '', html, text }) =>
    payload.create({
      collection: 'mailbox',
      data: {
        to: addressesOf(to),
        replyTo: addressesOf(replyTo),
        subject,
        html: typeof html === 'string' ? html : '',
        text: typeof text === 'string' ? text : '',
      },
    }),
})

/** Emails hold personal data and links that open accounts, so they don't stay for ever. */
export async function pruneMailbox({ payload }: PayloadRequest): Promise<void> {
  const oldest = new Date(Date.now() - MAILBOX_KEEPS_DAYS * DAY_MS).toISOString()
  await payload.db.deleteMany({
    collection: 'mailbox',
    where: { createdAt: { less_than: oldest } },
  })
}
