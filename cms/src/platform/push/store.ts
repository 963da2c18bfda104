import type { Locale } from '@vitrina/shared/i18n/locales'
import type { PushKind } from '@vitrina/shared/people/push'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { Database } from '../database/connection'
import { collection, sessionOf } from '../database/driver'

/** Outside Payload, so that none of its routes can reach them. */
export const PUSH_DEVICES = 'push-devices'

export interface Subscription {
  endpoint: string
  keys: { p256dh: string; auth: string }
}

export interface PushDevice {
  /** The id of its sign-in, which it doesn't outlive. */
  _id: string
  user: string
  subscription: Subscription
  kinds: PushKind[]
  locale: Locale
  /** The shop's address when it subscribed. */
  origin: string
  failedAt?: Date | null
}

const devices = (payload: Payload): Collection<PushDevice> => collection(payload, PUSH_DEVICES)

/** A team has a few, so they need no index. */
export function findPushDevices(
  payload: Payload,
  filter: Partial<Pick<PushDevice, '_id' | 'user' | 'origin'>> = {},
): Promise<PushDevice[]> {
  return devices(payload).find(filter).toArray()
}

/** A browser that is signed in anew, by anyone, leaves its earlier record. */
export async function saveDevice(payload: Payload, { _id, ...device }: PushDevice): Promise<void> {
  const { endpoint } = device.subscription
  await devices(payload).deleteMany({ _id: { $ne: _id }, 'subscription.endpoint': endpoint })
  await devices(payload).updateOne({ _id }, { $set: device }, { upsert: true })
}

/** Unless it has subscribed again since it was read. */
const asRead = ({ _id, subscription }: PushDevice): object => ({
  _id,
  'subscription.endpoint': subscription.endpoint,
})

export async function forgetDevice(payload: Payload, device: PushDevice): Promise<void> {
  await devices(payload).deleteOne(asRead(device))
}

export async function noteFailure(
  payload: Payload,
  device: PushDevice,
  failedAt: Date | null,
): Promise<void> {
  await devices(payload).updateOne(asRead(device), { $set: { failedAt } })
}

export async function forgetDevicesOf(req: PayloadRequest, user: string): Promise<void> {
  await devices(req.payload).deleteMany({ user }, sessionOf(req))
}

export async function forgetEveryDevice(db: Database): Promise<void> {
  await db.collection(PUSH_DEVICES).deleteMany({})
}
