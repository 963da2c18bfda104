import { mapValues } from '../platform/map-values'

/** Printable ASCII with no spaces, for a key whose provider promises no more. */
export const PLAIN_KEY = /^[!-~]+$/

interface ProviderKey {
  /** The environment variable that holds it. */
  variable: string
  /** Its line in `--help`. */
  help: string
  /** Without one, any text with no spaces will do. `expected` completes "NAME must be …". */
  format?: { pattern: RegExp; expected: string }
}

export interface Provider {
  /** A brand, and so the same in both languages. */
  title: string
  /** It is connected once it has them all. */
  keys: Record<string, ProviderKey>
  /** The variable takes the place of `url`, and of `sandbox`, which Settings offers as a choice. */
  api: { variable: string; help: string; url: string; sandbox?: string }
  /** What its webhook must send, as its dashboard names them. */
  events: readonly string[]
  /** How test keys look, where they show it. The doctor warns a public shop of them. */
  testMode: { key: string; includes: string; warning: string }
}

/** Each gets a webhook at `/api/webhooks/{name}`, its connection in Settings and its variables checked. */
export const PAYMENT_PROVIDERS = {
  stripe: {
    title: 'Stripe',
    keys: {
      secretKey: {
        variable: 'STRIPE_SECRET_KEY',
        help: 'With STRIPE_WEBHOOK_SECRET, offers cards and OXXO',
        format: { pattern: /^[sr]k_\w+$/, expected: 'a key that starts with sk_ or rk_' },
      },
      webhookSecret: {
        variable: 'STRIPE_WEBHOOK_SECRET',
        help: 'Signs what Stripe sends to /api/webhooks/stripe',
        format: { pattern: /^whsec_\S+$/, expected: 'a secret that starts with whsec_' },
      },
    },
    api: {
      variable: 'STRIPE_API_URL',
      help: 'Only for testing against a fake',
      url: 'https://api.stripe.com',
    },
    events: [
      ...['checkout.session.completed', 'checkout.session.expired'],
      ...['checkout.session.async_payment_succeeded', 'checkout.session.async_payment_failed'],
      ...['charge.refunded', 'refund.updated', 'refund.failed'],
      ...['charge.dispute.created', 'charge.dispute.closed'],
    ],
    testMode: {
      key: 'secretKey',
      includes: '_test_',
      warning: 'Test cards pay for real orders: put a live key in STRIPE_SECRET_KEY.',
    },
  },
  paypal: {
    title: 'PayPal',
    keys: {
      clientId: {
        variable: 'PAYPAL_CLIENT_ID',
        help: 'With its secret and PAYPAL_WEBHOOK_ID, offers PayPal',
      },
      clientSecret: { variable: 'PAYPAL_CLIENT_SECRET', help: 'The secret of the same PayPal app' },
      webhookId: {
        variable: 'PAYPAL_WEBHOOK_ID',
        help: 'The id of the webhook for /api/webhooks/paypal',
      },
    },
    api: {
      variable: 'PAYPAL_API_URL',
      help: "For PayPal's sandbox",
      url: 'https://api-m.paypal.com',
      sandbox: 'https://api-m.sandbox.paypal.com',
    },
    events: [
      ...['CHECKOUT.ORDER.APPROVED', 'CHECKOUT.PAYMENT-APPROVAL.REVERSED'],
      ...['PAYMENT.CAPTURE.COMPLETED', 'PAYMENT.CAPTURE.PENDING', 'PAYMENT.CAPTURE.DENIED'],
      ...['PAYMENT.CAPTURE.DECLINED', 'PAYMENT.CAPTURE.REFUNDED', 'PAYMENT.CAPTURE.REVERSED'],
      ...['CUSTOMER.DISPUTE.CREATED', 'CUSTOMER.DISPUTE.RESOLVED'],
    ],
    testMode: {
      key: 'apiUrl',
      includes: 'sandbox',
      warning: 'Sandbox money pays for real orders: unset PAYPAL_API_URL, and use live keys.',
    },
  },
  'mercado-pago': {
    title: 'Mercado Pago',
    keys: {
      accessToken: {
        variable: 'MERCADO_PAGO_ACCESS_TOKEN',
        help: 'With its webhook secret, offers Mercado Pago',
      },
      webhookSecret: {
        variable: 'MERCADO_PAGO_WEBHOOK_SECRET',
        help: 'Signs what it sends to /api/webhooks/mercado-pago',
      },
    },
    api: {
      variable: 'MERCADO_PAGO_API_URL',
      help: 'Only for testing against a fake',
      url: 'https://api.mercadopago.com',
    },
    events: ['Order (Mercado Pago)', 'Contracargos / Chargebacks'],
    testMode: {
      key: 'accessToken',
      includes: 'TEST-',
      warning: 'Test money pays for real orders: put a live token in MERCADO_PAGO_ACCESS_TOKEN.',
    },
  },
} as const satisfies Record<string, Provider>

export type ProviderName = keyof typeof PAYMENT_PROVIDERS
export const PROVIDER_NAMES = Object.keys(PAYMENT_PROVIDERS) as ProviderName[]
export const PROVIDER_ROWS: Provider[] = Object.values(PAYMENT_PROVIDERS)

type Row<Name extends ProviderName> = (typeof PAYMENT_PROVIDERS)[Name]
export type ProviderKeys = {
  [Name in ProviderName]: Record<keyof Row<Name>['keys'] | 'apiUrl', string>
}

type Texts = Record<string, string | undefined>

export function hasKeysIn(variables: Texts, name: ProviderName): boolean {
  const { keys }: Provider = PAYMENT_PROVIDERS[name]
  return Object.values(keys).every(({ variable }) => variables[variable])
}

/** The variables win, as a whole, over what was `saved` in Settings. Null without all its keys. */
export function readProviderKeys<Name extends ProviderName>(
  name: Name,
  variables: Texts,
  saved?: Texts | null,
): ProviderKeys[Name] | null {
  const { keys, api }: Provider = PAYMENT_PROVIDERS[name]
  const chosen: Texts = hasKeysIn(variables, name)
    ? mapValues(keys, ({ variable }) => variables[variable])
    : (saved ?? {})
  const values = mapValues(keys, (_, key) => chosen[key])
  if (!Object.values(values).every(Boolean)) return null
  const apiUrl = variables[api.variable] || (chosen.mode === 'sandbox' && api.sandbox) || api.url
  return { ...values, apiUrl } as ProviderKeys[Name]
}

export function lookLikeTestKeys(name: ProviderName, keys: Texts | null): boolean {
  const { key, includes } = PAYMENT_PROVIDERS[name].testMode
  return Boolean(keys?.[key]?.includes(includes))
}
