import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'

export async function findUser(req: PayloadRequest, email: string): Promise<User | undefined> {
  const where = { email: { equals: email } }
  const { docs } = await req.payload.find({ collection: 'users', where, pagination: false, req })
  return docs[0]
}

export function signedInUser({ user }: PayloadRequest): User {
  if (!user) throw new Refusal('unauthorized')
  return user
}
