import { createECDH, createHmac } from 'node:crypto'
import type { PushMessage } from '@vitrina/shared/people/push'
import { generateRequestDetails, type VapidKeys } from 'web-push'
import { environment } from '../process/environment'
import { isPushService } from './push-services'
import type { Subscription } from './store'

const TIME_LIMIT_MS = 10_000
/** How long a service keeps a push for a phone that is off. */
const KEPT_FOR_SECONDS = 24 * 60 * 60

/** Made from the secret, so every server and every restore has the same, and nothing stores them. */
export function serverKeys(): VapidKeys {
  const privateKey = createHmac('sha256', environment.secret).update('push-keys').digest()
  const curve = createECDH('prime256v1')
  curve.setPrivateKey(privateKey)
  return {
    publicKey: curve.getPublicKey('base64url'),
    privateKey: privateKey.toString('base64url'),
  }
}

/** A service wants an https or mailto address of the sender, which a local shop doesn't have. */
function sender(): string {
  const { publicUrl } = environment
  return publicUrl.startsWith('https:') ? publicUrl : 'mailto:shop@example.com'
}

function destination(endpoint: string): string {
  if (!environment.pushUrl) return endpoint
  const { pathname, search } = new URL(endpoint)
  return new URL(environment.pushUrl).origin + pathname + search
}

/** `gone`: the browser has unsubscribed. `busy`: another try may work. */
export type Delivery = 'sent' | 'gone' | 'refused' | 'busy'

function deliveryOf({ ok, status }: Response): Delivery {
  if (ok) return 'sent'
  if (status === 404 || status === 410) return 'gone'
  return status === 429 || status >= 500 ? 'busy' : 'refused'
}

/** Hands one push, encrypted for its browser, to that browser's service. */
export async function deliverPush(to: Subscription, message: PushMessage): Promise<Delivery> {
  // Again, since a restore can bring any address.
  if (!isPushService(to.endpoint)) return 'gone'
  const { headers, body } = generateRequestDetails(to, JSON.stringify(message), {
    vapidDetails: { subject: sender(), ...serverKeys() },
    TTL: KEPT_FOR_SECONDS,
    urgency: 'high',
  })
  // The library's own sending speaks only https, so it could reach no fake.
  const response = await fetch(destination(to.endpoint), {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch(() => null)
  await response?.body?.cancel().catch(() => undefined)
  return response ? deliveryOf(response) : 'busy'
}
