import { z } from 'zod'
import { emailSchema } from '../people/contact-schemas'
import { IDENTITY_PROVIDERS } from '../people/sign-in'
import { identifier, invalid, requiredIdentifier, requiredText } from '../platform/field-schemas'
import { mapValues } from '../platform/map-values'
import {
  PAYMENT_PROVIDERS,
  PLAIN_KEY,
  PROVIDER_NAMES,
  type Provider,
  type ProviderKeys,
  type ProviderName,
} from '../sales/payment-providers'

// The outside services that an owner connects in Settings. The form and the route read this table.

export const CONNECTION_NAMES = [
  'mail',
  ...PROVIDER_NAMES,
  ...IDENTITY_PROVIDERS,
  'twilio',
] as const
export type ConnectionName = (typeof CONNECTION_NAMES)[number]

export function isPaymentProvider(name: ConnectionName): name is ProviderName {
  return name in PAYMENT_PROVIDERS
}

export const CONNECTION_EVENTS = ['connected', 'changed', 'disconnected'] as const
export type ConnectionEvent = (typeof CONNECTION_EVENTS)[number]

export interface ConnectionField {
  rule: z.ZodType<string, string>
  /** It is never shown again, and a form that leaves it empty keeps it. */
  isSecret?: true
  /** A secret is sent there, so it must be typed again when this changes. */
  isDestination?: true
  options?: readonly ConnectionOption[]
  initial?: string
}

type ConnectionOption = 'tls' | 'starttls' | 'live' | 'sandbox' | 'sms' | 'whatsapp' | 'both'

function choice(...options: [ConnectionOption, ...ConnectionOption[]]): ConnectionField {
  return { rule: z.enum(options, invalid('choice')), options, initial: options[0] }
}

const isPort = (text: string): boolean => /^[1-9]\d*$/.test(text) && Number(text) <= 65535
const isHost = (text: string): boolean => z.union([z.hostname(), z.ipv6()]).safeParse(text).success

const MAIL_FIELDS = {
  host: {
    rule: requiredIdentifier(253).refine(isHost, 'connection.invalid.host'),
    isDestination: true,
  },
  security: choice('tls', 'starttls'),
  port: {
    rule: requiredIdentifier(20).refine(isPort, 'connection.invalid.port'),
    isDestination: true,
    initial: '465',
  },
  user: { rule: requiredIdentifier(320), isDestination: true },
  password: { rule: requiredIdentifier(500), isSecret: true },
  from: { rule: emailSchema },
} as const satisfies Record<string, ConnectionField>

export type MailValues = Record<keyof typeof MAIL_FIELDS, string>

const keyRule = (pattern = PLAIN_KEY): z.ZodString =>
  requiredIdentifier(500).regex(pattern, 'connection.invalid.key')

/** Only a provider on this machine may do without TLS. */
function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false
  const { protocol, hostname, origin, pathname, href } = new URL(text)
  const isLocal = protocol === 'http:' && ['localhost', '127.0.0.1'].includes(hostname)
  return (protocol === 'https:' || isLocal) && href === origin + pathname
}

const CLIENT_FIELDS = {
  clientId: { rule: keyRule() },
  clientSecret: { rule: keyRule(), isSecret: true },
} as const

const OWN_FIELDS = {
  mail: MAIL_FIELDS,
  google: CLIENT_FIELDS,
  oidc: {
    label: { rule: requiredText(30) },
    issuer: {
      rule: requiredIdentifier(500)
        // People paste the address of its description, which would turn off the check of its name.
        .overwrite((text) => text.replace(/\/\.well-known\/.*/, ''))
        .refine(isIssuer, 'connection.invalid.issuer'),
      isDestination: true,
    },
    ...CLIENT_FIELDS,
  },
  twilio: {
    accountSid: { rule: keyRule(/^AC[\da-f]{32}$/i) },
    authToken: { rule: keyRule(), isSecret: true },
    serviceSid: { rule: keyRule(/^VA[\da-f]{32}$/i) },
    channels: choice('sms', 'whatsapp', 'both'),
    dailyLimit: {
      rule: requiredIdentifier(20).regex(/^[1-9]\d{0,3}$/, 'connection.invalid.dailyLimit'),
      initial: '50',
    },
  },
} as const satisfies Record<Exclude<ConnectionName, ProviderName>, Record<string, ConnectionField>>

type OwnFields = typeof OWN_FIELDS

export type TwilioValues = Record<keyof OwnFields['twilio'], string>

function providerFields({ keys, api }: Provider): Record<string, ConnectionField> {
  const secrets = mapValues(keys, ({ format }): ConnectionField => ({
    rule: keyRule(format?.pattern),
    isSecret: true,
  }))
  return { ...(api.sandbox && { mode: choice('live', 'sandbox') }), ...secrets }
}

type KeyName = { [Name in ProviderName]: Exclude<keyof ProviderKeys[Name], 'apiUrl'> }[ProviderName]
type OwnName = { [Name in keyof OwnFields]: keyof OwnFields[Name] }[keyof OwnFields]
export type FieldName = OwnName | KeyName | 'mode'

export function fieldsOfConnection(name: ConnectionName): [FieldName, ConnectionField][] {
  const fields = isPaymentProvider(name)
    ? providerFields(PAYMENT_PROVIDERS[name])
    : OWN_FIELDS[name]
  return Object.entries(fields) as [FieldName, ConnectionField][]
}

type Values = Record<string, string>

/** What was typed, with each secret that was left empty and may be kept. */
export function connectionSchema(name: ConnectionName, saved?: Values | null): z.ZodType<Values> {
  const fields = fieldsOfConnection(name)
  function withKeptSecrets(typed: Values): Values {
    const hasMoved = fields.some(
      ([key, field]) => field.isDestination && typed[key] !== saved?.[key],
    )
    const kept = hasMoved ? {} : saved
    return Object.fromEntries(
      fields.map(([key, { isSecret }]) => [key, typed[key] || (isSecret && kept?.[key]) || '']),
    )
  }
  const typed = fields.map(([key]) => [key, identifier(invalid('invalid')).default('')] as const)
  const rules = fields.map(([key, { rule }]) => [key, rule] as const)
  return z
    .object(Object.fromEntries(typed))
    .transform(withKeptSecrets)
    .pipe(z.object(Object.fromEntries(rules)))
}

export function withoutSecrets(name: ConnectionName, values: Values): Values {
  const shown = fieldsOfConnection(name).filter(([, { isSecret }]) => !isSecret)
  return Object.fromEntries(shown.map(([key]) => [key, values[key] ?? '']))
}

/** Why a service could not be used. `connection.problem.NAME` explains each. */
export type ConnectionProblem =
  | ('keys' | 'unreachable' | 'webhookId' | 'country')
  | ('login' | 'server' | 'tls')
  | ('issuer' | 'serviceSid')

/** What a harmless call found out. */
export interface ConnectionCheck {
  problem?: ConnectionProblem
  isTest?: boolean
}

export interface ConnectionView {
  name: ConnectionName
  /** Where its keys are from. Null while it is not connected. */
  source: 'variables' | 'settings' | null
  /** What was saved is encrypted with a secret that this shop no longer has. */
  isUnreadable: boolean
  isTest: boolean
  /** Those that are no secret. */
  values: Values
  saved: { at: string; by: string } | null
  webhook: { url: string; cameAt: string | null; refusedAt: string | null } | null
  /** Where an identity provider must be allowed to send people back. */
  returnUrl: string | null
  /** Twilio's, today. `error` is its number for the last one that it would not send. */
  codes: { sent: number; failed: number; error: number | null } | null
  /** The numbers of those with a payment, a refund or a dispute that this provider has yet to decide. */
  openOrders: number[]
}

/** `GET /api/staff/connections`, and the answer to a change. */
export interface ConnectionList {
  items: ConnectionView[]
}

/** `POST /api/staff/connections/{name}/test`. */
export type ConnectionTest = ConnectionList & Pick<ConnectionCheck, 'problem'>

/** Beside the fields of `POST /api/staff/connections/{name}`, and alone in `…/disconnect`. */
export const connectionChangeSchema = z.object({
  currentPassword: z.string(invalid('required')).min(1),
  /** The `saved.at` that the form showed, or null, so that nobody's change is undone unseen. */
  seen: z.string(invalid('invalid')).nullish(),
  despiteOpenPayments: z.boolean(invalid('invalid')).default(false),
})
export type ConnectionChange = z.infer<typeof connectionChangeSchema>
