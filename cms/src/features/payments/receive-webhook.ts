import type { ProviderName } from '@vitrina/shared/orders/payment-methods'
import type { PayloadRequest } from 'payload'
import { invalidField, Refusal } from '../../lib/refusal'
import { readBytes } from '../../lib/request-input'
import { findOrder } from '../orders/find-order'
import { withOrder } from '../orders/move-order'
import { recordDispute } from './apply-report'
import { isConfigured, PROVIDERS } from './configured-providers'
import { syncPayments } from './sync-payment'

/** If this throws, the provider gets an error and sends the event again. */
export async function receiveWebhook(req: PayloadRequest, provider: ProviderName): Promise<void> {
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
