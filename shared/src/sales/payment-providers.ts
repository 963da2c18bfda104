import { mapValues } from '../platform/map-values'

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
  /** The variable takes the place of `url`, for a sandbox or a fake such as `example`. */
  api: { variable: string; help: string; url: string; example?: string }
  /** The doctor warns a public shop whose variable has this in it. */
  testMode: { variable: string; includes: string; warning: string }
}

/** Each gets a webhook at `/api/webhooks/{name}`, a line in Settings and its variables checked. */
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
    testMode: {
      variable: 'STRIPE_SECRET_KEY',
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
      example: 'https://api-m.sandbox.paypal.com',
    },
    testMode: {
      variable: 'PAYPAL_API_URL',
      includes: 'sandbox',
      warning: 'Sandbox money pays for real orders: unset PAYPAL_API_URL, and use live keys.',
    },
  },
} as const satisfies Record<string, Provider>

export type ProviderName = keyof typeof PAYMENT_PROVIDERS
export const PROVIDER_NAMES = Object.keys(PAYMENT_PROVIDERS) as ProviderName[]
export const PROVIDER_ROWS: Provider[] = Object.values(PAYMENT_PROVIDERS)

type Row<Name extends ProviderName> = (typeof PAYMENT_PROVIDERS)[Name]
type ProviderKeys = { [Name in ProviderName]: Record<keyof Row<Name>['keys'] | 'apiUrl', string> }

/** A key that isn't set is empty. */
export function readProviderKeys(variables: Record<string, string | undefined>): ProviderKeys {
  return mapValues(PAYMENT_PROVIDERS, ({ keys, api }: Provider) => ({
    ...mapValues(keys, ({ variable }) => variables[variable] ?? ''),
    apiUrl: variables[api.variable] || api.url,
  })) as ProviderKeys
}
