import { z } from 'zod'
import type { ProviderEvent, Webhook } from '../contract/provider'
import type { AskPaypal } from './paypal-client'

const SIGNED = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time']
const DISPUTES = /^(CUSTOMER\.DISPUTE\.|PAYMENT\.CAPTURE\.REVERSED$)/

const id = z.string().optional()
const eventSchema = z.object({
  event_type: z.string(),
  resource: z.object({
    id,
    order_id: id,
    supplementary_data: z.object({ related_ids: z.object({ order_id: id }).optional() }).optional(),
    links: z.array(z.object({ rel: z.string(), href: z.string() })).default([]),
    disputed_transactions: z.array(z.object({ seller_transaction_id: id })).default([]),
  }),
})
type PaypalEvent = z.infer<typeof eventSchema>

function parseEvent(text: string): PaypalEvent | undefined {
  try {
    return eventSchema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

async function isVerified(
  askPaypal: AskPaypal,
  webhookId: string,
  { body, headers }: Webhook,
): Promise<boolean> {
  const signed = SIGNED.map((name) => [name, headers.get(`paypal-${name.replace('_', '-')}`)])
  if (signed.some(([, value]) => !value)) return false
  const fields = { ...Object.fromEntries(signed), webhook_id: webhookId }
  // The signature covers the event's own bytes, so it goes in as it came. It is known to be JSON.
  const json = `${JSON.stringify(fields).slice(0, -1)},"webhook_event":${body.toString()}}`
  const answer = await askPaypal(
    '/v1/notifications/verify-webhook-signature',
    z.object({ verification_status: z.string() }),
    { json },
  )
  return answer.verification_status === 'SUCCESS'
}

/** Each kind of event names its order or its capture in a different place. */
function namesIn({ resource }: PaypalEvent): string[] {
  return [
    resource.id,
    resource.order_id,
    resource.supplementary_data?.related_ids?.order_id,
    resource.links
      .find(({ rel }) => rel === 'up')
      ?.href.split('/')
      .at(-1),
    ...resource.disputed_transactions.map((transaction) => transaction.seller_transaction_id),
  ].flatMap((name) => name ?? [])
}

export async function readPaypalEvent(
  askPaypal: AskPaypal,
  webhookId: string,
  webhook: Webhook,
): Promise<ProviderEvent | null> {
  const event = parseEvent(webhook.body.toString())
  if (!event || !(await isVerified(askPaypal, webhookId, webhook))) return null
  return { names: namesIn(event), disputed: DISPUTES.test(event.event_type) }
}
