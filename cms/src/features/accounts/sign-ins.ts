import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { User } from '../../payload-types'

/** Payload's id for the sign-in that a request came with. Every tab of a browser shares it. */
export function signInIdOf(user: User): string {
  return String('_sid' in user && user._sid)
}

export async function endSignIns(
  req: PayloadRequest,
  userId: string,
  { except = '' } = {},
): Promise<void> {
  await database(req.payload)
    .collection<{ sessions: { id: string }[]; updatedAt: Date }>('users')
    .updateOne(
      { _id: new ObjectId(userId) },
      // Always a write, so that it conflicts with a sign-in that is under way.
      { $pull: { sessions: { id: { $ne: except } } }, $set: { updatedAt: new Date() } },
      sessionOf(req),
    )
}
