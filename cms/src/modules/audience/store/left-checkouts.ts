import { UNFINISHED_DAYS } from '@vitrina/shared/audience/audience-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import type { CartLine } from '@vitrina/shared/sales/order-schemas'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { newToken } from './recipients'

/** What a shopper who agreed to be written to had typed at checkout. */
export interface TypedCheckout {
  email: string
  name: string
  phone: string | null
  locale: Locale
  lines: CartLine[]
  discountCode: string | null
  /** Of her goods, less her discount, as the shop priced them then. */
  total: number
}

export interface LeftCheckout extends TypedCheckout {
  /** Only her browser knows it, so nobody else can change or remove this. */
  _id: string
  /** In the link that restores its cart. */
  token: string
  agreedAt: Date
  updatedAt: Date
  /** Its turn for a reminder has come. Without `remindedAt`, she had just had another. */
  isPastReminder?: true
  remindedAt?: Date
}

export const LEFT_CHECKOUTS = 'left-checkouts'

const checkouts = (payload: Payload): Collection<LeftCheckout> =>
  collection(payload, LEFT_CHECKOUTS)

export async function createCheckoutIndexes(payload: Payload): Promise<void> {
  await checkouts(payload).createIndex({ token: 1 }, { unique: true })
  await checkouts(payload).createIndex({ email: 1 })
  await checkouts(payload).createIndex(
    { updatedAt: 1 },
    { expireAfterSeconds: (UNFINISHED_DAYS * DAY_MS) / 1000 },
  )
}

export async function saveCheckout(
  payload: Payload,
  key: string,
  typed: TypedCheckout,
): Promise<void> {
  const now = new Date()
  const update = {
    $set: { ...typed, updatedAt: now },
    $setOnInsert: { token: newToken(), agreedAt: now },
  }
  await checkouts(payload).updateOne({ _id: key }, update, { upsert: true })
}

/** Newest first. Without a filter, all of them. */
export function findCheckouts(
  req: PayloadRequest,
  filter: Partial<Pick<LeftCheckout, 'email' | 'token'>> = {},
): Promise<LeftCheckout[]> {
  return checkouts(req.payload)
    .find(filter, { ...sessionOf(req), sort: { updatedAt: -1 } })
    .toArray()
}

/** False if it has had its turn, or has been typed in or removed since it was read. */
export async function takeReminderTurn(
  req: PayloadRequest,
  { _id, updatedAt }: LeftCheckout,
  isSent: boolean,
): Promise<boolean> {
  const { matchedCount } = await checkouts(req.payload).updateOne(
    { _id, updatedAt, isPastReminder: { $ne: true } },
    { $set: { isPastReminder: true, ...(isSent && { remindedAt: new Date() }) } },
    sessionOf(req),
  )
  return matchedCount > 0
}

export async function deleteCheckouts(
  req: PayloadRequest,
  which: { _id: string } | { email: string },
): Promise<void> {
  await checkouts(req.payload).deleteMany(which, sessionOf(req))
}
