import { PROVIDER_ROWS } from '@vitrina/shared/sales/payment-providers'
import { describeDataDir } from '../data-dir/data-dir'
import { getsDemo } from '../data-dir/first-start'
import type { Settings } from '../settings/read-settings'
import { warning, type Finding } from './finding'

type Concern = [applies: boolean | undefined, subject: string, text: string]

/** Settings that suit a trial, and would hurt a shop that has customers. */
export function examinePublicShop(settings: Settings): Finding[] {
  if (!settings.isPublic) return []
  const { TRUSTED_PROXIES, PUBLIC_URL } = settings.environment
  const isHttps = settings.publicUrl.startsWith('https:')
  const concerns: Concern[] = [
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
    ...PROVIDER_ROWS.map(({ title, testMode }): Concern => [
      settings.environment[testMode.variable]?.includes(testMode.includes),
      title,
      testMode.warning,
    ]),
    [
      getsDemo(settings, describeDataDir(settings.dataDir)),
      'Demo',
      'An empty shop is filled with demo products: set DEMO=0.',
    ],
  ]
  return concerns.filter(([applies]) => applies).map(([, subject, text]) => warning(subject, text))
}
