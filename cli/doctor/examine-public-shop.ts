import {
  lookLikeTestKeys,
  PAYMENT_PROVIDERS,
  PROVIDER_NAMES,
  readProviderKeys,
  type ProviderName,
} from '@vitrina/shared/sales/payment-providers'
import { describeDataDir } from '../data-dir/data-dir'
import { getsDemo } from '../data-dir/first-start'
import type { Settings } from '../settings/read-settings'
import type { SavedService } from './examine-database'
import { warning, type Finding } from './finding'

type Concern = [applies: boolean | undefined, subject: string, text: string]

function testKeysOf(
  name: ProviderName,
  { environment }: Settings,
  saved: SavedService[] = [],
): Concern {
  const { title, testMode } = PAYMENT_PROVIDERS[name]
  const keys = readProviderKeys(name, environment)
  if (keys) return [lookLikeTestKeys(name, keys), title, testMode.warning]
  const isTest = saved.some((service) => service._id === name && service.isTest)
  return [isTest, title, 'Test money pays for real orders: put live keys in Settings.']
}

/** Settings that suit a trial, and would hurt a shop that has customers. `saved` needs its database. */
export function examinePublicShop(settings: Settings, saved?: SavedService[]): Finding[] {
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
    [
      !settings.smtpUrl && !saved?.some(({ _id }) => _id === 'mail'),
      'Email',
      `Customers get no email${saved ? '' : ', unless Settings has a mail server'}: connect one there, or set SMTP_URL and MAIL_FROM.`,
    ],
    ...PROVIDER_NAMES.map((name) => testKeysOf(name, settings, saved)),
    [
      getsDemo(settings, describeDataDir(settings.dataDir)),
      'Demo',
      'An empty shop is filled with demo products: set DEMO=0.',
    ],
  ]
  return concerns.filter(([applies]) => applies).map(([, subject, text]) => warning(subject, text))
}
