import { PROVIDER_NAMES, type ProviderName } from '@vitrina/shared/sales/payment-providers'
import type { PayloadRequest, Where } from 'payload'
import { addSigns } from '../../../platform/connections/store'
import { endpoint } from '../../../platform/http/endpoint'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { readBytes } from '../../../platform/http/request-input'
import { environment } from '../../../platform/process/environment'
import { findOrder } from '../orders/find-order'
import { findProvider } from '../providers/configured-providers'
import { refuseIfProviderFails } from './provider-failures'
import { syncPayment } from './sync-payment'

export function webhookUrl(name: ProviderName): string {
  return `${environment.publicUrl}/api/webhooks/${name}`
}

/** If this throws, the provider gets an error and sends the event again. */
async function receiveWebhook(req: PayloadRequest, name: ProviderName): Promise<void> {
  const { provider, fingerprint } = orNotFound(await findProvider(req.payload, name))
  const { headers, searchParams: query } = req
  const event = await provider.readEvent({ body: await readBytes(req), headers, query })
  await addSigns(req.payload, fingerprint, { [event ? 'cameAt' : 'refusedAt']: new Date() })
  if (!event) throw invalidField('signature', 'field.invalid')

  const { names, orderNumber } = event
  if (names.length === 0) return
  const byName: Where[] = [
    { 'payments.reference': { in: names } },
    { 'payments.charge': { in: names } },
  ]
  let order = await findOrder(
    req,
    orderNumber ? { number: { equals: orderNumber } } : { or: byName },
  )
  // The account may take payments for other things than this shop.
  if (!order) return

  for (const payment of order.payments ?? []) {
    const { id, reference, charge } = payment
    const isNamed = names.some((each) => [id, reference, charge].includes(each))
    if (isNamed) order = await syncPayment(req, order, payment, event)
  }
}

export const webhookEndpoints = PROVIDER_NAMES.map((provider) =>
  endpoint({
    method: 'post',
    path: `/webhooks/${provider}`,
    access: 'anyone',
    handle: async (req) => {
      await refuseIfProviderFails(req, receiveWebhook(req, provider))
      return { received: true }
    },
  }),
)
