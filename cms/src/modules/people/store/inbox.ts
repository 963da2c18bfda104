import type { Payload } from 'payload'
import { collection } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'

export async function markReply(
  payload: Payload,
  { message, sentAt, unsent }: { message: string; sentAt: string; unsent: boolean },
): Promise<void> {
  await collection(payload, 'messages').updateOne(
    { _id: toId(message), 'replies.sentAt': new Date(sentAt) },
    { $set: { 'replies.$.unsent': unsent } },
  )
}
