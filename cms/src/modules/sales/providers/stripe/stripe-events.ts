import Stripe from 'stripe'
import type { ProviderEvent, Webhook } from '../contract/provider'

function nameOf(event: Stripe.Event): string | undefined {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.async_payment_failed':
    case 'checkout.session.expired':
      return event.data.object.id
    case 'charge.refunded':
    case 'charge.dispute.created':
    case 'charge.dispute.closed':
    case 'refund.updated':
    case 'refund.failed': {
      const intent = event.data.object.payment_intent
      return typeof intent === 'string' ? intent : intent?.id
    }
    default:
      return undefined
  }
}

export async function readStripeEvent(
  secret: string,
  { body, headers }: Webhook,
): Promise<ProviderEvent | null> {
  const signature = headers.get('Stripe-Signature') ?? ''
  const event = await Stripe.webhooks.constructEventAsync(body, signature, secret).catch(() => null)
  if (!event) return null
  const name = nameOf(event)
  return { names: name ? [name] : [], disputed: event.type.startsWith('charge.dispute.') }
}
