import { DAY_MS } from '@vitrina/shared/platform/durations'
import { MAILBOX_KEEPS_DAYS, type MailboxPage } from '@vitrina/shared/platform/mailbox-views'
import type {
  CollectionConfig,
  EmailAdapter,
  Endpoint,
  Payload,
  PayloadRequest,
  SendEmailOptions,
} from 'payload'
import { allow } from '../access/rules'
import { pageOf, pagingSchema } from '../database/paging'
import { endpoint } from '../http/endpoint'
import { readQuery } from '../http/request-input'
import { environment } from '../process/environment'
import { findMailServer, hasMailServer, sendThrough, type MailServer } from './mail-server'
import { addToMailbox } from './store'

/** Where email lands without SMTP. Its links can open any account, so it is as closed as the team. */
export const mailbox: CollectionConfig = {
  slug: 'mailbox',
  typescript: { interface: 'MailboxEmail' },
  graphQL: false,
  admin: { hidden: true },
  lockDocuments: false,
  disableDuplicate: true,
  access: { read: allow('team') },
  fields: [
    { name: 'to', type: 'text', required: true, index: true },
    { name: 'replyTo', type: 'text' },
    // The address of whoever it is about, so that it is erased with them.
    { name: 'person', type: 'text' },
    { name: 'subject', type: 'text', required: true },
    // Code fields, because text fields refuse more than 40,000 characters.
    { name: 'html', type: 'code' },
    { name: 'text', type: 'code' },
  ],
}

function addressesOf(recipients: SendEmailOptions['to']): string {
  if (Array.isArray(recipients)) return recipients.map(addressesOf).join(', ')
  return typeof recipients === 'string' ? recipients : (recipients?.address ?? '')
}

/** Nodemailer ignores `person`. */
export type OutgoingEmail = SendEmailOptions & { person?: string }

/** Through the mail server, or into the mailbox of a shop that has none. */
export function deliver(
  payload: Payload,
  server: MailServer | null,
  email: OutgoingEmail,
): Promise<void> {
  if (server) return sendThrough(server, { from: server.from, ...email })
  const { to, replyTo, person = 'nobody', subject = '', html, text } = email
  return addToMailbox(payload, {
    to: addressesOf(to),
    replyTo: addressesOf(replyTo),
    person,
    subject,
    html: typeof html === 'string' ? html : '',
    text: typeof text === 'string' ? text : '',
  })
}

/** Without one, Payload would print an email of its own to the log. */
export const emailAdapter: EmailAdapter = ({ payload }) => ({
  name: 'shop',
  defaultFromAddress: environment.mailFrom,
  defaultFromName: '',
  sendEmail: async (email) => deliver(payload, await findMailServer(payload), email),
})

/** Emails hold personal data and links that open accounts, so they don't stay for ever. */
export async function pruneMailbox({ payload }: PayloadRequest): Promise<void> {
  const oldest = new Date(Date.now() - MAILBOX_KEEPS_DAYS * DAY_MS).toISOString()
  await payload.db.deleteMany({
    collection: 'mailbox',
    where: { createdAt: { less_than: oldest } },
  })
}

async function listMailbox(req: PayloadRequest): Promise<MailboxPage> {
  const paging = readQuery(req, pagingSchema)
  const { docs, totalDocs } = await req.payload.find({
    collection: 'mailbox',
    select: { to: true, subject: true, createdAt: true },
    sort: '-createdAt',
    ...paging,
  })
  return { usesSmtp: await hasMailServer(req.payload), ...pageOf(docs, totalDocs, paging) }
}

export const mailboxEndpoints: Endpoint[] = [
  endpoint({ method: 'get', path: '/staff/mailbox', access: 'team', handle: listMailbox }),
]
