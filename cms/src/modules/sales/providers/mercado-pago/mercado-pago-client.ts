import { createHash } from 'node:crypto'
import type { ProviderKeys } from '@vitrina/shared/sales/payment-providers'
import { z } from 'zod'
import { askProvider } from '../contract/ask-provider'
import { ProviderError } from '../contract/provider'

const issue = z
  .object({ errors: z.array(z.object({ code: z.string() })) })
  .transform(({ errors }) => errors[0]?.code)

/** Mercado Pago says these with 409, which otherwise means "ask again". */
const REFUSALS = [
  ...['cannot_cancel_order', 'order_already_canceled'],
  ...['cannot_refund_order', 'order_already_refunded'],
]

export interface Call {
  /** It makes the call a `POST`. */
  key?: string
  body?: object
  headers?: Record<string, string>
  /** Further codes that are final for this call. */
  refusals?: string[]
}

export type AskMercadoPago = <Result>(
  path: string,
  schema: z.ZodType<Result>,
  call?: Call,
) => Promise<Result>

/** It wants a UUID, and a repeat must send the same one. */
function uuidOf(key: string): string {
  const hex = createHash('sha256').update(key).digest('hex')
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
}

function statusFor({ status, issue }: ProviderError, refusals: string[]): number | undefined {
  if (issue && refusals.includes(issue)) return 400
  return status === 423 ? 409 : status
}

/** Its SDK has a fixed host, and reuses one call's idempotency key for the next. */
export function mercadoPagoClient(keys: ProviderKeys['mercado-pago']): AskMercadoPago {
  const api = { title: 'Mercado Pago', url: keys.apiUrl, issue }
  return async (path, schema, { key, body, headers, refusals = [] } = {}) => {
    try {
      return await askProvider(api, path, schema, {
        method: key ? 'POST' : 'GET',
        headers: {
          Authorization: `Bearer ${keys.accessToken}`,
          'Content-Type': 'application/json',
          ...(key && { 'X-Idempotency-Key': uuidOf(key) }),
          ...headers,
        },
        body: body && JSON.stringify(body),
      })
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error
      const status = statusFor(error, [...REFUSALS, ...refusals])
      throw new ProviderError(error.message, status, error.issue)
    }
  }
}

export const accountSchema = z.object({
  id: z.coerce.string(),
  site_id: z.string().nullish(),
  tags: z.array(z.string()).nullish(),
})
