import { createHmac, timingSafeEqual } from 'node:crypto'
import type { ProviderEvent, Webhook } from '../contract/provider'
import { chargebackEvent } from './chargebacks'
import type { AskMercadoPago } from './mercado-pago-client'

/**
 * The signature covers the id, and neither the body nor the type. Its age is not checked: its
 * unit is in dispute, and a replay only makes the shop ask again.
 */
function isSigned(secret: string, { headers, query }: Omit<Webhook, 'body'>): boolean {
  const signature = new URLSearchParams(headers.get('x-signature')?.replace(/\s*,\s*/g, '&'))
  const given = Buffer.from(signature.get('v1') ?? '', 'hex')
  const id = query.get('data.id')
  // Mercado Pago's own libraries differ on whether it is signed in lower case.
  return [id, id?.toLowerCase()].some((id) => {
    const parts = { id, 'request-id': headers.get('x-request-id'), ts: signature.get('ts') }
    const signed = Object.entries(parts).map(([name, value]) => (value ? `${name}:${value};` : ''))
    const expected = createHmac('sha256', secret).update(signed.join('')).digest()
    return given.length === expected.length && timingSafeEqual(given, expected)
  })
}

export async function readMercadoPagoEvent(
  ask: AskMercadoPago,
  secret: string,
  webhook: Webhook,
): Promise<ProviderEvent | null> {
  if (!isSigned(secret, webhook)) return null
  const id = webhook.query.get('data.id')
  if (!id) return { names: [] }
  if (webhook.query.get('type')?.includes('chargeback')) return chargebackEvent(ask, id)
  return { names: [id, id.toUpperCase()] }
}
