import { PROVIDER_NAMES, type ProviderName } from '@vitrina/shared/sales/payment-providers'
import type { PayloadRequest } from 'payload'
import { addSigns } from '../../../platform/connections/store'
import { endpoint } from '../../../platform/http/endpoint'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { readBytes } from '../../../platform/http/request-input'
import { environment } from '../../../platform/process/environment'
import { findOrder } from '../orders/find-order'
import { withOrder } from '../orders/move-order'
import { findProvider } from '../providers/configured-providers'
import { recordDispute } from './apply-report'
import { refuseIfProviderFails } from './provider-failures'
import { syncPayments } from './sync-payment'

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

  const { names, disputed } = event
  if (names.length === 0) return
  const order = await findOrder(req, {
    or: [{ 'payments.reference': { in: names } }, { 'payments.charge': { in: names } }],
  })
  // The account may take payments for other things than this shop.
  if (!order) return

  const named = order.payments?.filter(({ reference, charge }) =>
    names.some((each) => each === reference || each === charge),
  )
  await syncPayments(req, order, named)
  if (!disputed) return
  for (const { id } of named ?? [])
    await withOrder(req, order.number, (req, order) => recordDispute(req, order, id))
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
