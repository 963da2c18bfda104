import type { Picture } from '../platform/picture'
import type { Channel } from '../sales/channels'
import type { OrderNeed } from '../sales/order-needs'
import type { ProviderName } from '../sales/payment-providers'
import type { StaffOrderRow } from '../sales/staff-views'
import type { BackupStatus } from './backup-views'
import type { Period, Step } from './periods'

/** Of a period, by the shop's clock. */
export interface Figures {
  /** Paid less refunded in it, in the shop's currency, but for what is held with no sale. */
  sales: number
  /** Placed in it and not cancelled. One that was paid, and cancelled in a later period, stays. */
  orders: number
  /** Units that were paid for in it, less those that were returned, cancelled or wholly refunded. */
  products: number
  /** Different customers among `orders`. */
  customers: number
}

export interface SalesBar {
  /** One of `stepsIn(period)`. */
  at: string
  sales: number
}

export interface PopularProduct {
  id: number
  name: string
  picture: Picture | null
  units: number
}

export type Share = Pick<Figures, 'sales' | 'orders'>

/** Each list is by sales, and leaves out what had no order. */
export interface SalesOrigins {
  channels: (Share & { channel: Channel })[]
  /** The best few of the `shop` channel. Null is a visit with no link or site to its name. */
  sources: (Share & { source: string | null })[]
  otherSources: Share | null
}

/** An apartado waits for its buyer, until it is overdue and needs attention. */
export type Attention = Record<
  Exclude<OrderNeed, 'collect'> | 'lowStock' | 'messages' | 'reviews' | 'emails',
  number
>

export const SETUP_STEPS = [
  'contact',
  'address',
  'logo',
  'product',
  'payment',
  'shipping',
  'email',
] as const
export type SetupStep = (typeof SETUP_STEPS)[number]

/** `GET /api/staff/dashboard?from=YYYY-MM-DD&to=YYYY-MM-DD`. */
export interface DashboardView {
  period: Period
  figures: Figures
  /** How much more the shop holds with no sale, and on gift cards and store credit. Neither is in `sales`. */
  apart: { held: number; credit: number }
  before: { period: Period; figures: Figures }
  chart: { step: Step; bars: SalesBar[] }
  popularProducts: PopularProduct[]
  origins: SalesOrigins
  // The rest is as of now, whatever the period.
  catalogSize: number
  recentOrders: StaffOrderRow[]
  attention: Attention
  /** Null for those who can't change the settings. `address` is a step only while pickup is on. */
  setup: {
    done: Partial<Record<SetupStep, boolean>>
    hasDemo: boolean
    testKeys: ProviderName[]
  } | null
  /** Null for the same people. */
  backups: BackupStatus | null
}
