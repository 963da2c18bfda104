import { z } from 'zod'
import { environment } from '../../../../platform/process/environment'
import { PROVIDER_TIMEOUT_MS, ProviderError } from '../contract/provider'

const RENEW_EARLY_SECONDS = 60

const tokenSchema = z.object({ access_token: z.string(), expires_in: z.number() })
const problemSchema = z.object({ details: z.array(z.object({ issue: z.string() })) })

let token: { value: string; until: number } | undefined

async function send<Result>(
  path: string,
  schema: z.ZodType<Result>,
  request: RequestInit,
): Promise<Result> {
  const response = await fetch(new URL(path, environment.paypal.apiUrl), {
    ...request,
    cache: 'no-store',
    signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS),
  }).catch((error: unknown) => {
    throw new ProviderError(`PayPal did not answer: ${String(error)}`)
  })
  const body: unknown = await response.json().catch(() => null)
  if (!response.ok) {
    const { status } = response
    if (status === 401) token = undefined
    const issue = problemSchema.safeParse(body).data?.details[0]?.issue
    throw new ProviderError(`PayPal answered ${status} to ${path}. ${issue ?? ''}`, status, issue)
  }
  const answer = schema.safeParse(body)
  if (!answer.success) throw new ProviderError(`PayPal's answer to ${path} could not be read`)
  return answer.data
}

async function accessToken(): Promise<string> {
  if (token && token.until > Date.now()) return token.value
  const { clientId, clientSecret } = environment.paypal
  const { access_token: value, expires_in: seconds } = await send('/v1/oauth2/token', tokenSchema, {
    method: 'POST',
    headers: { Authorization: `Basic ${btoa(`${clientId}:${clientSecret}`)}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
  })
  token = { value, until: Date.now() + (seconds - RENEW_EARLY_SECONDS) * 1000 }
  return value
}

/** Posts when there is `json`. PayPal's own SDK has fixed hosts, and can't verify webhooks. */
export async function askPaypal<Result>(
  path: string,
  schema: z.ZodType<Result>,
  { json, key }: { json?: string; key?: string } = {},
): Promise<Result> {
  return send(path, schema, {
    method: json ? 'POST' : 'GET',
    headers: {
      Authorization: `Bearer ${await accessToken()}`,
      'Content-Type': 'application/json',
      Prefer: 'return=representation',
      ...(key && { 'PayPal-Request-Id': key }),
    },
    body: json,
  })
}
