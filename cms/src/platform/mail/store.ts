import type { Payload } from 'payload'
import type { MailboxEmail } from '../../payload-types'
import { unflushed } from '../database/unflushed'

/** What Payload's `create` would store. Its job is deleted after it, so a crash can't lose both. */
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
