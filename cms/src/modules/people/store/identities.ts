import { createHash } from 'node:crypto'
import type { IdentityView } from '@vitrina/shared/people/sign-in'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'

/** An account at a provider, or a phone, with which a person signs in. */
export interface Identity extends Pick<IdentityView, 'provider' | 'label' | 'name'> {
  /** From `identityId`, so it belongs to one person. */
  _id: string
  user: string
  issuer: string
  linkedAt: Date
}

/** All that is kept of one that was unlinked, so that it doesn't join that account again by itself. */
type Unlinked = Pick<Identity, '_id' | 'user'> & { isUnlinked: true }

export const IDENTITIES = 'identities'

const identities = (payload: Payload): Collection<Identity | Unlinked> =>
  collection(payload, IDENTITIES)

export function identityId(issuer: string, subject: string): string {
  return createHash('sha256')
    .update(JSON.stringify([issuer, subject]))
    .digest('hex')
}

export async function createIdentityIndexes(payload: Payload): Promise<void> {
  await identities(payload).createIndex({ user: 1 })
}

export function findIdentity(
  req: PayloadRequest,
  _id: string,
): Promise<Identity | Unlinked | null> {
  return identities(req.payload).findOne({ _id }, sessionOf(req))
}

export function findIdentitiesOf(req: PayloadRequest, user: string): Promise<Identity[]> {
  const filter = { user, isUnlinked: { $exists: false } }
  return identities(req.payload).find<Identity>(filter, sessionOf(req)).sort('linkedAt').toArray()
}

export async function saveIdentity(
  req: PayloadRequest,
  { _id, ...identity }: Identity | Unlinked,
): Promise<void> {
  await identities(req.payload).replaceOne({ _id }, identity, { ...sessionOf(req), upsert: true })
}

export async function deleteIdentitiesOf(req: PayloadRequest, user: string): Promise<void> {
  await identities(req.payload).deleteMany({ user }, sessionOf(req))
}
