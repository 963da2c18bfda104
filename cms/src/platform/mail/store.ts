import type { Payload } from 'payload'
import type { MailboxEmail } from '../../payload-types'
import { unflushed } from '../database/driver'

/** What Payload's `create` would store. A crash that loses it brings its job back too. */
export async function addToMailbox(
  payload: Payload,
  email: Omit<MailboxEmail, 'id' | 'createdAt' | 'updatedAt'>,
): Promise<void> {
  const now = new Date()
  await unflushed(payload, 'mailbox').insertOne({
    ...email,
    createdAt: now,
    updatedAt: now,
    __v: 0,
  })
}
