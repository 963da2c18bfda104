import type { LinkPurpose } from '@vitrina/shared/people/account-views'
import type { Collection } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'

export interface AccountLink {
  /** The token's hash, so that this collection opens no account. */
  _id: string
  purpose: LinkPurpose
  email: string
  expiresAt: Date
}

const links = ({ payload }: PayloadRequest): Collection<AccountLink> =>
  collection(payload, 'account-links')

export async function addLink(req: PayloadRequest, link: AccountLink): Promise<void> {
  await links(req).deleteMany({ expiresAt: { $lte: new Date() } }, sessionOf(req))
  await links(req).insertOne(link, sessionOf(req))
}

export function findLiveLink(req: PayloadRequest, hash: string): Promise<AccountLink | null> {
  return links(req).findOne({ _id: hash, expiresAt: { $gt: new Date() } }, sessionOf(req))
}

export async function revokeLinks(req: PayloadRequest, email: string): Promise<void> {
  await links(req).deleteMany({ email }, sessionOf(req))
}
