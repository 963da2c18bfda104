import { DELIVERY_METHODS } from '@vitrina/shared/orders/delivery'
import { NOTICES } from '@vitrina/shared/settings/settings-terms'
import type { useT } from '~/lib/use-t'

type Translate = ReturnType<typeof useT>
type Names = Partial<Record<string, Parameters<Translate>[0]>>

const GROUPS: Names = {
  ...Object.fromEntries(DELIVERY_METHODS.map((method) => [method, `delivery.${method}` as const])),
  transfer: 'payment.transfer',
  inStore: 'payment.in-store',
  whatsapp: 'payment.whatsapp',
  card: 'payment.card',
  oxxo: 'payment.oxxo',
  paypal: 'payment.paypal',
  notifications: 'settings.notices',
}

const FIELDS: Names = {
  ...Object.fromEntries(NOTICES.map((notice) => [notice, `settings.notice.${notice}` as const])),
  name: 'settings.name',
  description: 'settings.about',
  demo: 'settings.demo',
  daily: 'settings.backups.daily',
  keep: 'settings.backups.keep',
  email: 'settings.email',
  phone: 'settings.phone',
  whatsapp: 'settings.whatsapp',
  address: 'settings.address',
  hours: 'settings.hours',
  currency: 'settings.currency',
  taxRate: 'settings.taxRate',
  timeZone: 'settings.timeZone',
  enabled: 'settings.offer',
  price: 'activity.kind.price',
  freeAbove: 'activity.freeAbove',
  estimate: 'settings.estimate',
  holdHours: 'settings.holdHours',
  bank: 'settings.bank',
  holder: 'settings.holder',
  clabe: 'settings.clabe',
  applePay: 'settings.applePay',
  googlePay: 'settings.googlePay',
}

/** Words a stored path, such as `shipping.express.price`, as the Settings screen does. */
export function settingLabel(path: string, t: Translate): string {
  const [field = '', group = ''] = path.split('.').reverse()
  if (!FIELDS[field]) return path
  return [GROUPS[group], FIELDS[field]].flatMap((name) => (name ? t(name) : [])).join(' · ')
}
