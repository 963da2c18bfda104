import { createHmac, randomUUID } from 'node:crypto'
import { json, type Answer } from '../common/answers'
import type { Delivery } from '../common/provider'
import { readJson } from '../common/validation'
import { newId } from '../common/values'
import type { PaypalEvent } from './objects'
import { parse, verifySignature } from './requests'

// PayPal signs with a certificate. A shop asks PayPal to check it, so any signature serves that
// covers the same things: the transmission, the webhook's id and the event's own bytes.
function signature(webhookId: string, id: string, time: string, event: string): string {
  return createHmac('sha256', webhookId).update(`${id}|${time}|${event}`).digest('hex')
}

export function deliveryOf(event: PaypalEvent, webhookId: string, url: string): Delivery {
  const [id, time] = [randomUUID(), new Date().toISOString()]
  const envelope = { id: newId('WH-'), event_version: '1.0', create_time: time }
  const body = JSON.stringify({ ...envelope, ...event }, null, 2)
  const headers = {
    'paypal-auth-algo': 'SHA256withRSA',
    'paypal-cert-url': `${url}/certificate`,
    'paypal-transmission-id': id,
    'paypal-transmission-time': time,
    'paypal-transmission-sig': signature(webhookId, id, time, body),
  }
  return { body, headers }
}

export function verify({ body }: { body: string }): Answer {
  const request = parse(verifySignature, readJson(body))
  const event = JSON.stringify(request.webhook_event, null, 2)
  const { webhook_id, transmission_id, transmission_time, transmission_sig } = request
  const isSigned =
    body.includes(event) &&
    signature(webhook_id, transmission_id, transmission_time, event) === transmission_sig
  return json({ verification_status: isSigned ? 'SUCCESS' : 'FAILURE' })
}
