import { HOUR_MS } from '@vitrina/shared/time/durations'
import { createHash, randomBytes } from 'node:crypto'
import { LINK_HOURS, type LinkPurpose } from '@vitrina/shared/accounts/account-views'
import type { Collection } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import { languageOf } from '../../lib/language'
import { orNotFound, Refusal } from '../../lib/refusal'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

interface Link {
  /** The token's hash, so that this collection opens no account. */
  _id: string
  purpose: LinkPurpose
  email: string
  expiresAt: Date
}

const PAGES: Record<LinkPurpose, string> = { verify: 'verify', reset: 'reset-password' }

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')

function links(req: PayloadRequest): Collection<Link> {
  return database(req.payload).collection('account-links')
}

/** Earlier links keep working, or a stranger could spoil each one by asking for the next. */
export async function issueLink(
  req: PayloadRequest,
  purpose: LinkPurpose,
  email: string,
  hours = LINK_HOURS[purpose],
): Promise<string> {
  const token = randomBytes(32).toString('base64url')
  const expiresAt = new Date(Date.now() + hours * HOUR_MS)
  await links(req).deleteMany({ expiresAt: { $lte: new Date() } }, sessionOf(req))
  await links(req).insertOne({ _id: hashOf(token), purpose, email, expiresAt }, sessionOf(req))
  return `${environment.publicUrl}/${languageOf(req)}/account/${PAGES[purpose]}?token=${token}`
}

export async function findLink(req: PayloadRequest, token: string): Promise<Link> {
  const live = { _id: hashOf(token), expiresAt: { $gt: new Date() } }
  return orNotFound(await links(req).findOne(live, sessionOf(req)))
}

export async function revokeLinks(req: PayloadRequest, email: string): Promise<void> {
  await links(req).deleteMany({ email }, sessionOf(req))
}

/** Gives the address that the link went to, and ends all its links. Call it in a transaction. */
export async function spendLink(
  req: PayloadRequest,
  purpose: LinkPurpose,
  token: string,
): Promise<string> {
  const link = await findLink(req, token)
  if (link.purpose !== purpose) throw new Refusal('not_found')
  await revokeLinks(req, link.email)
  return link.email
}
