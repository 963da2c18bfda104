import type { ProviderKeys } from '@vitrina/shared/sales/payment-providers'
import { z } from 'zod'
import { askProvider } from '../contract/ask-provider'
import { ProviderError } from '../contract/provider'

const RENEW_EARLY_SECONDS = 60

const tokenSchema = z.object({ access_token: z.string(), expires_in: z.number() })
const issue = z
  .object({ details: z.array(z.object({ issue: z.string() })) })
  .transform(({ details }) => details[0]?.issue)

/** Posts when there is `json`. */
export type AskPaypal = <Result>(
  path: string,
  schema: z.ZodType<Result>,
  request?: { json?: string; key?: string },
) => Promise<Result>

/** PayPal's own SDK has fixed hosts, and can't verify webhooks. */
export function paypalClient({
  clientId,
  clientSecret,
  apiUrl,
}: ProviderKeys['paypal']): AskPaypal {
  const api = { title: 'PayPal', url: apiUrl, issue }
  let token: { value: string; until: number } | undefined

  async function accessToken(): Promise<string> {
    if (token && token.until > Date.now()) return token.value
    const granted = await askProvider(api, '/v1/oauth2/token', tokenSchema, {
      method: 'POST',
      headers: { Authorization: `Basic ${btoa(`${clientId}:${clientSecret}`)}` },
      body: new URLSearchParams({ grant_type: 'client_credentials' }),
    })
    const until = Date.now() + (granted.expires_in - RENEW_EARLY_SECONDS) * 1000
    token = { value: granted.access_token, until }
    return token.value
  }

  return async (path, schema, { json, key } = {}) => {
    const headers = {
      Authorization: `Bearer ${await accessToken()}`,
      'Content-Type': 'application/json',
      Prefer: 'return=representation',
      ...(key && { 'PayPal-Request-Id': key }),
    }
    try {
      return await askProvider(api, path, schema, {
        method: json ? 'POST' : 'GET',
        headers,
        body: json,
      })
    } catch (error) {
      if (error instanceof ProviderError && error.status === 401) token = undefined
      throw error
    }
  }
}
