import { randomBytes } from 'node:crypto'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { SignUpPlace } from '@vitrina/shared/people/customer-views'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { Collection, UpdateFilter } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { orNotFound } from '../../../platform/http/refusal'

/** An address that has been sent something which it can stop. */
export interface Recipient {
  /** Her email. */
  _id: string
  /** In the links of those emails. */
  token: string
  /** The latest request for the newsletter. */
  asked?: { at: Date; place: SignUpPlace; locale: Locale }
  noReminders?: true
  /** She has confirmed or refused something, which must be remembered. */
  hasAnswered?: true
  lastWrittenAt: Date
}

export const RECIPIENTS = 'recipients'

/** An address that never answered may be a stranger's, so it is forgotten. Its links work until then. */
const UNANSWERED_DAYS = 90

const recipients = (payload: Payload): Collection<Recipient> => collection(payload, RECIPIENTS)

export const newToken = (): string => randomBytes(24).toString('base64url')

export async function createRecipientIndexes(payload: Payload): Promise<void> {
  await recipients(payload).createIndex({ token: 1 }, { unique: true })
}

export async function ensureRecipient(req: PayloadRequest, email: string): Promise<Recipient> {
  const update = { $setOnInsert: { token: newToken() }, $set: { lastWrittenAt: new Date() } }
  const options = { ...sessionOf(req), upsert: true, returnDocument: 'after' } as const
  return orNotFound(await recipients(req.payload).findOneAndUpdate({ _id: email }, update, options))
}

export function findRecipient(
  req: PayloadRequest,
  which: { _id: string } | { token: string },
): Promise<Recipient | null> {
  return recipients(req.payload).findOne(which, sessionOf(req))
}

async function change(
  req: PayloadRequest,
  email: string,
  update: UpdateFilter<Recipient>,
): Promise<void> {
  await recipients(req.payload).updateOne({ _id: email }, update, sessionOf(req))
}

export const noteAsked = (
  req: PayloadRequest,
  email: string,
  asked: Recipient['asked'],
): Promise<void> => change(req, email, { $set: { asked } })

export const noteConfirmed = (req: PayloadRequest, email: string): Promise<void> =>
  change(req, email, { $set: { hasAnswered: true } })

export const noteNoReminders = (req: PayloadRequest, email: string): Promise<void> =>
  change(req, email, { $set: { hasAnswered: true, noReminders: true } })

export async function findRefusingReminders(
  payload: Payload,
  emails: string[],
): Promise<Set<string>> {
  return new Set(
    await recipients(payload).distinct('_id', { _id: { $in: emails }, noReminders: true }),
  )
}

export async function deleteRecipient(req: PayloadRequest, email: string): Promise<void> {
  await recipients(req.payload).deleteOne({ _id: email }, sessionOf(req))
}

export async function forgetUnanswered({ payload }: PayloadRequest): Promise<void> {
  const lastWrittenAt = { $lt: new Date(Date.now() - UNANSWERED_DAYS * DAY_MS) }
  await recipients(payload).deleteMany({ hasAnswered: { $ne: true }, lastWrittenAt })
}
