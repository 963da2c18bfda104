import type { Role } from '@vitrina/shared/people/roles'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId, type Id } from '../../../platform/database/ids'

const users = (
  payload: Payload,
): Collection<{ name?: string; email: string; role: Role; __v: number }> =>
  collection(payload, 'users')

/** By id: each one's name, or else their email. */
export async function namesOfUsers(payload: Payload, ids: Id[]): Promise<Map<string, string>> {
  const found = users(payload).find({ _id: { $in: ids } }, { projection: { name: 1, email: 1 } })
  return new Map(
    (await found.toArray()).map(({ _id, name, email }) => [String(_id), name || email]),
  )
}

export async function findFirstOwnerEmail(payload: Payload): Promise<string | undefined> {
  const options = { sort: { createdAt: 1 }, projection: { email: 1 } } as const
  return (await users(payload).findOne({ role: 'admin' }, options))?.email
}

export async function findOwnerEmails(req: PayloadRequest): Promise<string[]> {
  return users(req.payload).distinct('email', { role: 'admin' }, sessionOf(req))
}

/** A write, so that it conflicts with another change to that person's ways in. */
export async function holdUser(req: PayloadRequest, id: string): Promise<void> {
  await users(req.payload).updateOne({ _id: toId(id) }, { $inc: { __v: 1 } }, sessionOf(req))
}

/** A write and not a count: it conflicts with whoever is removing that owner at the same time. */
export async function holdAnOwner(req: PayloadRequest): Promise<boolean> {
  const held = await users(req.payload).updateOne(
    { role: 'admin' },
    { $inc: { __v: 1 } },
    sessionOf(req),
  )
  return held.matchedCount > 0
}
