import type { Settings } from '../settings/read-settings'
import { describeDataDir } from '../shop/data-dir'
import { getsDemo } from '../shop/first-start'
import { warning, type Finding } from './finding'

/** Settings that suit a trial, and would hurt a shop that has customers. */
export function examinePublicShop(settings: Settings): Finding[] {
  if (!settings.isPublic) return []
  const { TRUSTED_PROXIES, PUBLIC_URL, STRIPE_SECRET_KEY, PAYPAL_API_URL } = settings.environment
  const isHttps = settings.publicUrl.startsWith('https:')
  const concerns: [boolean | undefined, string, string][] = [
    [
      !PUBLIC_URL,
      'Address',
      'Sign-in is refused from other computers: set PUBLIC_URL to the address that they use.',
    ],
    [
      !isHttps,
      'HTTPS',
      'Passwords travel unencrypted: add an HTTPS proxy, and put its address in PUBLIC_URL.',
    ],
    [
      isHttps && !TRUSTED_PROXIES,
      'Proxy',
      "All shoppers share one rate limit: put your proxy's address in TRUSTED_PROXIES.",
    ],
    [
      settings.rateLimits === 'off',
      'Limits',
      'Passwords can be guessed without limit: unset RATE_LIMITS.',
    ],
    [!settings.smtpUrl, 'Email', 'Customers get no email: set SMTP_URL and MAIL_FROM.'],
    [
      STRIPE_SECRET_KEY?.includes('_test_'),
      'Stripe',
      'Test cards pay for real orders: put a live key in STRIPE_SECRET_KEY.',
    ],
    [
      PAYPAL_API_URL?.includes('sandbox'),
      'PayPal',
      'Sandbox money pays for real orders: unset PAYPAL_API_URL, and use live keys.',
    ],
    [
      getsDemo(settings, describeDataDir(settings.dataDir)),
      'Demo',
      'An empty shop is filled with demo products: set DEMO=0.',
    ],
  ]
  return concerns.filter(([applies]) => applies).map(([, subject, text]) => warning(subject, text))
}
