import { MAX_LOW_STOCK } from '../catalog/stock-status'
import { PLAN_MONTHS } from '../sales/installments'
import {
  methodsOf,
  PAYMENT_TERMS,
  type PaymentGroup,
  type PaymentMethod,
} from '../sales/payment-methods'
import { PAYMENT_PROVIDERS, PROVIDER_NAMES } from '../sales/payment-providers'
import { MAX_ESTIMATE_LENGTH } from '../sales/shipping-rates'
import type { SettingGroup, SettingRow, ValueOf } from './setting-kinds'

// Every setting, in the order of /cms. Payload's global, the schema of `/api/staff/settings`, the
// form's values and Activity's labels all come from here.

type Rows = SettingGroup['rows']

/** Amounts are stored in hundredths, so only currencies with cents fit. */
export const CURRENCIES = ['MXN', 'USD', 'CAD', 'EUR'] as const

const general = {
  name: { kind: 'text', label: 'settings.name', max: 120, default: 'Vitrina' },
  description: { kind: 'localized', label: 'settings.about', max: 2000, multiline: true },
  email: { kind: 'email', label: 'settings.email', cms: { line: 'contact' } },
  phone: { kind: 'phone', label: 'settings.phone', cms: { line: 'contact' } },
  whatsapp: { kind: 'phone', label: 'settings.whatsapp', cms: { line: 'contact' } },
  address: { kind: 'text', label: 'settings.address', max: 500, multiline: true },
  hours: { kind: 'localized', label: 'settings.hours', max: 500, multiline: true },
  currency: {
    kind: 'choice',
    label: 'settings.currency',
    options: CURRENCIES,
    default: 'MXN',
    cms: { line: 'region' },
  },
  taxRate: {
    kind: 'decimal',
    label: 'settings.taxRate',
    min: 0,
    max: 100,
    default: 16,
    problem: 'settings.problem.taxRate',
    cms: { line: 'region' },
  },
  timeZone: {
    kind: 'timeZone',
    label: 'settings.timeZone',
    default: 'America/Mexico_City',
    cms: { line: 'region' },
  },
  lowStock: {
    kind: 'whole',
    label: 'settings.lowStock',
    isLater: true,
    min: 0,
    max: MAX_LOW_STOCK,
    default: 10,
    problem: 'settings.problem.lowStock',
  },
  demo: { kind: 'switch', label: 'settings.demo', default: false },
} as const satisfies Rows

const enabled = {
  kind: 'switch',
  label: 'settings.offer',
  default: true,
  cms: { label: 'settings.cms.offer' },
} as const
const estimate = {
  kind: 'localized',
  label: 'settings.estimate',
  max: MAX_ESTIMATE_LENGTH,
} as const
const price = { kind: 'money', label: 'activity.kind.price', default: 0 } as const
const isVirtual = true

/** The virtual ones are the built-in shipping methods, as the first release had them. */
const shipping = {
  pickup: { isVirtual, label: 'delivery.pickup', rows: { enabled, estimate } },
  standard: { isVirtual, label: 'delivery.standard', rows: { enabled, price, estimate } },
  express: { isVirtual, label: 'delivery.express', rows: { enabled, price, estimate } },
  freeAbove: { ...price, isVirtual, label: 'activity.freeAbove', optional: true },
  defaultWeight: {
    kind: 'whole',
    label: 'settings.defaultWeight',
    isLater: true,
    min: 1,
    max: 1_000_000,
    default: 500,
    problem: 'settings.problem.defaultWeight',
  },
  returnDays: {
    kind: 'whole',
    label: 'settings.returnDays',
    isLater: true,
    // Mexican law gives a buyer five business days.
    min: 7,
    max: 365,
    default: 10,
    problem: 'settings.problem.returnDays',
  },
} as const satisfies Rows

const wallet = { kind: 'switch', default: true, cms: { hint: 'settings.cms.wallet' } } as const

/** What some payment methods have besides `enabled` and `holdHours`. */
const METHODS_OWN = {
  transfer: {
    bank: { kind: 'text', label: 'settings.bank', max: 120, cms: { line: 'account' } },
    holder: { kind: 'text', label: 'settings.holder', max: 120, cms: { line: 'account' } },
    clabe: { kind: 'clabe', label: 'settings.clabe', cms: { line: 'account' } },
  },
  card: {
    applePay: { ...wallet, label: 'settings.applePay' },
    googlePay: { ...wallet, label: 'settings.googlePay' },
  },
} as const satisfies Partial<Record<PaymentGroup, Rows>>

const installments = {
  kind: 'switch',
  label: 'settings.installments.offer',
  default: false,
  cms: { hint: 'settings.installments.fee' },
} as const

type PaymentRows = {
  [Group in PaymentGroup]: {
    rows: {
      enabled: typeof enabled
      holdHours: SettingRow & { kind: 'whole' }
      /** Only where the method has them. */
      installments: typeof installments
    } & (Group extends keyof typeof METHODS_OWN ? (typeof METHODS_OWN)[Group] : unknown)
  }
}

function methodHint(method: PaymentMethod): SettingGroup['hint'] {
  const { needs, provider } = PAYMENT_TERMS[method]
  if (!provider) return needs && { id: `settings.cms.needs.${needs}` }
  return { id: 'settings.cms.needs.keys', values: { provider: PAYMENT_PROVIDERS[provider].title } }
}

/** GraphQL's input requires these, and may never require another. */
const FIRST_GROUPS = ['transfer', 'inStore', 'whatsapp', 'card', 'oxxo', 'paypal']

function methodGroup(method: PaymentMethod): [PaymentGroup, SettingGroup] {
  const { group, holdHours: hours, installments: hasPlans } = PAYMENT_TERMS[method]
  const own: Partial<Record<PaymentGroup, Rows>> = METHODS_OWN
  const holdHours: SettingRow = {
    kind: 'whole',
    label: 'settings.holdHours',
    min: 1,
    max: hours.longest,
    default: hours.default,
    problem: 'settings.problem.hours',
    ...(!FIRST_GROUPS.includes(group) && { isLater: true }),
  }
  const rows = { enabled, holdHours, ...own[group], ...(hasPlans && { installments }) }
  return [group, { label: `payment.${method}`, hint: methodHint(method), rows }]
}

/** Those that staff confirm, then each provider's. */
export const METHODS_IN_SETTINGS = [null, ...PROVIDER_NAMES].flatMap(methodsOf)

const payment = {
  ...(Object.fromEntries(METHODS_IN_SETTINGS.map(methodGroup)) as PaymentRows),
  installmentMonths: {
    kind: 'choice',
    label: 'settings.installments.months',
    isLater: true,
    options: PLAN_MONTHS,
    default: '3',
  },
  installmentMinimum: {
    kind: 'money',
    label: 'settings.installments.minimum',
    isLater: true,
    default: 1_000_00,
  },
  layawayDays: {
    kind: 'whole',
    label: 'settings.layawayDays',
    isLater: true,
    min: 1,
    max: 365,
    default: 30,
    problem: 'settings.problem.layawayDays',
  },
  staffDiscount: {
    kind: 'whole',
    label: 'settings.staffDiscount',
    isLater: true,
    min: 0,
    max: 100,
    default: 10,
    problem: 'settings.problem.staffDiscount',
  },
} as const

const notifications = {
  newOrder: { kind: 'switch', label: 'settings.notice.newOrder', default: true },
  paymentConfirmed: { kind: 'switch', label: 'settings.notice.paymentConfirmed', default: true },
  orderShipped: { kind: 'switch', label: 'settings.notice.orderShipped', default: true },
  lowStock: { kind: 'switch', label: 'settings.notice.lowStock', default: true },
  outOfStock: { kind: 'switch', label: 'settings.notice.outOfStock', default: true },
  cartReminder: { kind: 'switch', label: 'settings.notice.cartReminder', default: false },
} as const satisfies Rows

const analytics = {
  google: {
    kind: 'analyticsId',
    vendor: 'google',
    label: 'settings.analytics.google',
    cms: { hint: 'settings.analytics.google.hint' },
  },
  meta: {
    kind: 'analyticsId',
    vendor: 'meta',
    label: 'settings.analytics.meta',
    cms: { hint: 'settings.analytics.meta.hint' },
  },
} as const satisfies Rows

const backups = {
  daily: { kind: 'switch', label: 'settings.backups.daily', default: true },
  keep: {
    kind: 'whole',
    label: 'settings.backups.keep',
    min: 1,
    max: 365,
    default: 7,
    problem: 'settings.problem.keep',
  },
} as const satisfies Rows

/** A section is a tab. Each is stored under its name, but `general`, whose rows are at the top. */
export const SETTINGS = {
  general: { rows: general },
  shipping: { rows: shipping },
  payment: { rows: payment },
  notifications: {
    label: 'settings.notices',
    hint: { id: 'settings.noticesHint' },
    rows: notifications,
  },
  analytics: { hint: { id: 'settings.analytics.hint' }, rows: analytics },
  backups: { hint: { id: 'settings.backups.hint' }, rows: backups },
} as const satisfies Record<string, SettingGroup>

export type SettingsSection = keyof typeof SETTINGS
export const SETTINGS_SECTIONS = Object.keys(SETTINGS) as SettingsSection[]

export type SettingsValues = ValueOf<{ rows: typeof SETTINGS }>

interface StoredSetting {
  /** Such as `taxRate` or `shipping.express.price`. */
  path: string
  row: SettingRow
  group: SettingGroup
}

function settingsIn(group: SettingGroup, prefix: string): StoredSetting[] {
  return Object.entries(group.rows).flatMap(([name, row]) =>
    'rows' in row ? settingsIn(row, `${prefix}${name}.`) : { path: prefix + name, row, group },
  )
}

export const STORED_SETTINGS = SETTINGS_SECTIONS.flatMap((section) =>
  settingsIn(SETTINGS[section], section === 'general' ? '' : `${section}.`),
)

export function settingAt(path: string): StoredSetting | undefined {
  return STORED_SETTINGS.find((setting) => setting.path === path)
}
