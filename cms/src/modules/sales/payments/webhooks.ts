import { PROVIDER_NAMES, type ProviderName } from '@vitrina/shared/sales/payment-providers'
import type { PayloadRequest } from 'payload'
import { endpoint } from '../../../platform/http/endpoint'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { readBytes } from '../../../platform/http/request-input'
import { findOrder } from '../orders/find-order'
import { withOrder } from '../orders/move-order'
import { isConfigured, PROVIDERS } from '../providers/configured-providers'
import { recordDispute } from './apply-report'
import { refuseIfProviderFails } from './provider-failures'
import { syncPayments } from './sync-payment'

/** If this throws, the provider gets an error and sends the event again. */
async function receiveWebhook(req: PayloadRequest, provider: ProviderName): Promise<void> {
  if (!isConfigured(provider)) throw new Refusal('not_found')
  const event = await PROVIDERS[provider].readEvent(await readBytes(req), req.headers)
  if (!event) throw invalidField('signature', 'field.invalid')

  const { names, disputed } = event
  if (names.length === 0) return
  const order = await findOrder(req, {
    or: [{ 'payments.reference': { in: names } }, { 'payments.charge': { in: names } }],
  })
  // The account may take payments for other things than this shop.
  if (!order) return

  const named = order.payments?.filter(({ reference, charge }) =>
    names.some((name) => name === reference || name === charge),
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
