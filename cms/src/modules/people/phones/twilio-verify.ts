import type { Locale } from '@vitrina/shared/i18n/locales'
import { PHONE_CHANNELS, type PhoneChannel } from '@vitrina/shared/people/sign-in'
import type { ConnectionCheck, TwilioValues } from '@vitrina/shared/settings/connections'
import type { Payload } from 'payload'
import { z } from 'zod'
import { savedConnections } from '../../../platform/connections/saved-connections'
import { environment } from '../../../platform/process/environment'

// Twilio Verify makes, sends and checks each code. The shop never learns one.

const TIMEOUT_MS = 10_000

const answerSchema = z.object({ status: z.unknown().optional(), code: z.int().optional() })

/** `http` is 0 when no answer came. `code` is Twilio's number for an error. */
type Answer = z.infer<typeof answerSchema> & { http: number }

export async function findTwilio(payload: Payload): Promise<TwilioValues | null> {
  return ((await savedConnections(payload)).twilio?.values as TwilioValues | null) ?? null
}

export function channelsOf(twilio: TwilioValues | null): PhoneChannel[] {
  return PHONE_CHANNELS.filter((channel) => twilio && [channel, 'both'].includes(twilio.channels))
}

async function ask(
  { accountSid, authToken, serviceSid }: TwilioValues,
  path: string,
  form?: Record<string, string>,
): Promise<Answer> {
  const response = await fetch(
    new URL(`/v2/Services/${serviceSid}${path}`, environment.twilioUrl),
    {
      method: form ? 'POST' : 'GET',
      headers: { Authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
      body: form && new URLSearchParams(form),
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    },
  ).catch(() => null)
  const body: unknown = await response?.json().catch(() => null)
  return { http: response?.status ?? 0, ...answerSchema.safeParse(body).data }
}

/** Null if it went. `error` is null if Twilio didn't answer, in which case it may have gone. */
export async function startVerification(
  twilio: TwilioValues,
  { phone, channel, locale }: { phone: string; channel: PhoneChannel; locale: Locale },
): Promise<{ error: number | null } | null> {
  const form = { To: phone, Channel: channel, Locale: locale }
  const { http, status, code } = await ask(twilio, '/Verifications', form)
  if (status === 'pending') return null
  return { error: http >= 400 ? (code ?? http) : null }
}

/** A code that has expired, was used or had too many tries is a wrong one. Null if Twilio can't say. */
export async function checkVerification(
  twilio: TwilioValues,
  phone: string,
  code: string,
): Promise<boolean | null> {
  if (!/^\d{4,10}$/.test(code)) return false
  const { http, status } = await ask(twilio, '/VerificationCheck', { To: phone, Code: code })
  if (status === 'approved') return true
  return [200, 201, 404, 429].includes(http) ? false : null
}

/** Reads the service, which sends nothing. */
export async function checkTwilio(values: Record<string, string>): Promise<ConnectionCheck> {
  const { http } = await ask(values as TwilioValues, '')
  if (http === 200) return {}
  if (http === 404) return { problem: 'serviceSid' }
  return { problem: http === 401 || http === 403 ? 'keys' : 'unreachable' }
}
