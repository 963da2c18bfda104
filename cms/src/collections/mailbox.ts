import type { CollectionConfig } from 'payload'
import { allow } from '../access/rules'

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
    { name: 'subject', type: 'text', required: true },
    // Code fields, because text fields refuse more than 40,000 characters.
    { name: 'html', type: 'code' },
    { name: 'text', type: 'code' },
  ],
}
