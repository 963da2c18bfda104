import { randomUUID } from 'node:crypto'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { PushKind, PushMessage } from '@vitrina/shared/people/push'
import { can } from '@vitrina/shared/people/roles'
import type { Payload, PayloadRequest, TaskConfig } from 'payload'
import { findOpenSignIn } from '../access/open-sign-in'
import { keptWhileUnchanged } from '../changes/follow-changes'
import { insertJobs } from '../database/payload-internals'
import { environment } from '../process/environment'
import { deliverPush, type Delivery } from './deliver-push'
import { findPushDevices, forgetDevice, noteFailure, PUSH_DEVICES, type PushDevice } from './store'

/** After that it is no news, whether its service was down or the shop was. */
const TRIED_FOR_MS = 60 * 60 * 1000

interface Push {
  kind: PushKind
  path: string
  write: (locale: Locale) => Pick<PushMessage, 'title' | 'body'>
  /** The user who did it, and needs no telling. */
  except?: string
}

interface PushJob {
  device: string
  message: PushMessage
  until: number
}

/** Those of this address only, so a copy of the shop that is tried out elsewhere reaches no phone. */
export function findOwnDevices(payload: Payload, filter?: { _id: string }): Promise<PushDevice[]> {
  return findPushDevices(payload, { ...filter, origin: environment.publicUrl })
}

const ownDevices = keptWhileUnchanged([PUSH_DEVICES], findOwnDevices)

/** Joins the transaction of `req`. With no device that wants it, it asks nothing of the database. */
export async function queuePush(req: PayloadRequest, push: Push): Promise<void> {
  const { kind, path, write, except } = push
  const jobs = (await ownDevices(req.payload))
    .filter(({ kinds, user }) => kinds.includes(kind) && user !== except)
    .map(({ _id, locale }): PushJob => ({
      device: _id,
      message: { ...write(locale), path, tag: randomUUID() },
      until: Date.now() + TRIED_FOR_MS,
    }))
  await insertJobs(req, sendPushTask.slug, jobs)
}

/** Keeps the device's record true to what its service said. */
export async function pushTo(
  payload: Payload,
  device: PushDevice,
  message: PushMessage,
): Promise<Delivery> {
  const delivery = await deliverPush(device.subscription, message)
  if (delivery === 'gone') await forgetDevice(payload, device)
  if (delivery === 'refused') await noteFailure(payload, device, new Date())
  if (delivery === 'sent' && device.failedAt) await noteFailure(payload, device, null)
  return delivery
}

async function sendPush(payload: Payload, { device: _id, message, until }: PushJob): Promise<void> {
  const [device] = await findOwnDevices(payload, { _id })
  if (!device) return
  const signIn = await findOpenSignIn(payload, { user: device.user, signIn: _id })
  if (!signIn) return forgetDevice(payload, device)
  if (!can(signIn, 'sales')) return
  if (Date.now() > until) return noteFailure(payload, device, new Date())
  if ((await pushTo(payload, device, message)) === 'busy')
    throw new Error('The push service did not take it')
}

export const sendPushTask: TaskConfig<{ input: PushJob; output: object }> = {
  slug: 'sendPush',
  handler: async ({ input, req }) => {
    await sendPush(req.payload, input)
    return { output: {} }
  },
}

/** They get no push meanwhile. This is so that the shop doesn't keep their addresses. */
export async function forgetSignedOutDevices({ payload }: PayloadRequest): Promise<void> {
  for (const device of await findPushDevices(payload))
    if (!(await findOpenSignIn(payload, { user: device.user, signIn: device._id })))
      await forgetDevice(payload, device)
}
