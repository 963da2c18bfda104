import { ECDH, randomUUID } from 'node:crypto'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { PUSH_KINDS, type PushStatus } from '@vitrina/shared/people/push'
import { NOTIFICATIONS_PATH } from '@vitrina/shared/platform/admin-paths'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import { signInOf } from '../access/open-sign-in'
import { endpoint } from '../http/endpoint'
import { orNotFound, Refusal } from '../http/refusal'
import { readBody } from '../http/request-input'
import { environment } from '../process/environment'
import { serverKeys } from './deliver-push'
import { isPushService } from './push-services'
import { findOwnDevices, pushTo } from './send-push'
import { forgetDevice, saveDevice, type PushDevice } from './store'

function isOnCurve(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'))
  } catch {
    return false
  }
}

const deviceSchema = z.object({
  // As a browser's `PushSubscription` writes itself: a key of 65 bytes, and a secret of 16.
  subscription: z.object({
    endpoint: z.string().max(2000).refine(isPushService, 'push.unknownService'),
    keys: z.object({
      p256dh: z
        .string()
        .regex(/^[\w-]{87}=?$/)
        .refine(isOnCurve),
      auth: z.string().regex(/^[\w-]{22}(==)?$/),
    }),
  }),
  kinds: z.array(z.enum(PUSH_KINDS)).min(1).max(PUSH_KINDS.length),
  locale: z.enum(LOCALES),
})

async function findThisDevice(req: PayloadRequest): Promise<PushDevice | undefined> {
  return (await findOwnDevices(req.payload, { _id: signInOf(req).signIn }))[0]
}

async function showStatus(req: PayloadRequest): Promise<PushStatus> {
  const device = await findThisDevice(req)
  const { publicKey } = serverKeys()
  if (!device) return { publicKey, device: null }
  const { subscription, kinds, locale } = device
  const failedAt = device.failedAt?.toISOString() ?? null
  return { publicKey, device: { endpoint: subscription.endpoint, kinds, locale, failedAt } }
}

async function turnOn(req: PayloadRequest): Promise<PushStatus> {
  const chosen = await readBody(req, deviceSchema)
  const { user, signIn } = signInOf(req)
  await saveDevice(req.payload, { _id: signIn, user, ...chosen, origin: environment.publicUrl })
  return showStatus(req)
}

async function turnOff(req: PayloadRequest): Promise<PushStatus> {
  const device = await findThisDevice(req)
  if (device) await forgetDevice(req.payload, device)
  return showStatus(req)
}

/** Not a job, so that the answer says whether the service took it. */
async function sendTest(req: PayloadRequest): Promise<void> {
  const device = orNotFound(await findThisDevice(req))
  const delivery = await pushTo(req.payload, device, {
    title: translate(device.locale, 'push.test.title'),
    body: translate(device.locale, 'push.test.body'),
    path: NOTIFICATIONS_PATH,
    tag: randomUUID(),
  })
  if (delivery !== 'sent') throw new Refusal(delivery === 'gone' ? 'not_found' : 'provider_failed')
}

const PATH = '/staff/push'

export const pushEndpoints: Endpoint[] = [
  endpoint({ method: 'get', path: PATH, access: 'sales', handle: showStatus }),
  endpoint({ method: 'put', path: PATH, access: 'sales', handle: turnOn }),
  endpoint({ method: 'delete', path: PATH, access: 'sales', handle: turnOff }),
  endpoint({ method: 'post', path: `${PATH}/test`, access: 'sales', handle: sendTest }),
]
