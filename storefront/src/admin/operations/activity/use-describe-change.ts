import { MOVEMENT_REASONS } from '@vitrina/shared/catalog/stock-schemas'
import { ROLES } from '@vitrina/shared/people/roles'
import type { ActivityKind, Change } from '@vitrina/shared/platform/activity'
import { CHANNELS } from '@vitrina/shared/sales/channels'
import { DISCOUNT_KINDS } from '@vitrina/shared/sales/discount'
import { ORDER_MOVE_NAMES } from '@vitrina/shared/sales/order-states'
import { CONNECTION_EVENTS, CONNECTION_NAMES } from '@vitrina/shared/settings/connections'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { describeBrandChange } from './describe-brand-change'
import { isMoneySetting, settingLabel } from './setting-label'
import { isShippingAmount, shippingLabel } from './shipping-label'

const DISCOUNT_EVENTS = ['created', 'deleted'] as const
const ERASURE_EVENTS = ['customer', 'account', 'kept', 'finished'] as const
const CARD_EVENTS = ['sold', 'recoded', 'cancelled'] as const
const CUSTOMER_EVENTS = ['added', 'updated', 'removed', 'restored', 'merged', 'emailGiven'] as const
const TILL_EVENTS = ['opened', 'in', 'out', 'closed'] as const

const DISCOUNT_LABELS = {
  code: 'discounts.code',
  kind: 'discounts.kind',
  percent: 'discounts.percent',
  amount: 'activity.discount.amount',
  minimum: 'activity.discount.minimum',
  startsAt: 'activity.discount.startsAt',
  endsAt: 'activity.discount.endsAt',
  maxUses: 'discounts.maxUses',
  maxUsesPerCustomer: 'discounts.maxUsesPerCustomer',
  active: 'discounts.active',
  name: 'discounts.name',
  buy: 'discounts.buy',
  pay: 'discounts.pay',
  products: 'discounts.products',
  categories: 'discounts.categories',
  collections: 'discounts.collections',
  excludesSale: 'discounts.excludesSale',
  firstOrderOnly: 'discounts.firstOrderOnly',
} as const
const DISCOUNT_FIELDS = Object.keys(DISCOUNT_LABELS) as (keyof typeof DISCOUNT_LABELS)[]

function among<Name extends string>(names: readonly Name[], value: unknown): Name | undefined {
  return names.find((name) => name === value)
}

export function useDescribeChange(): (kind: ActivityKind, change: Change) => string {
  const t = useT()
  const money = useMoney()
  const moment = useMoment()

  function showOfDiscount(what: string, value: string | number): string {
    if (what === 'amount' || what === 'minimum') return money(Number(value))
    if (what === 'startsAt' || what === 'endsAt') return moment(String(value))
    const kind = what === 'kind' && among(DISCOUNT_KINDS, value)
    return kind ? t(`discountKind.${kind}`) : String(value)
  }

  function show(kind: ActivityKind, what: string, value: Change['to']): string {
    if (value === null || value === undefined || value === '') return t('activity.none', { kind })
    if (typeof value === 'boolean') return t(value ? 'activity.on' : 'activity.off')
    if (kind === 'discount') return showOfDiscount(what, value)
    const isMoney = kind === 'shipping' ? isShippingAmount(what) : isMoneySetting(what)
    if (kind === 'price' || isMoney) return money(Number(value))
    const channel = what === 'channel' && among(CHANNELS, value)
    if (channel) return t(`channel.${channel}`)
    const role = kind === 'role' && among(ROLES, value)
    return role ? t(`role.${role}`) : String(value)
  }

  function label(kind: ActivityKind, what: string): string {
    const reason = kind === 'stock' && among(MOVEMENT_REASONS, what)
    if (reason) return t(`movement.${reason}`)
    const field = kind === 'discount' && among(DISCOUNT_FIELDS, what)
    if (field) return t(DISCOUNT_LABELS[field])
    if (kind === 'settings') return settingLabel(what, t)
    if (kind === 'shipping') return shippingLabel(what, t)
    if (what === 'channel') return t('origin.channel')
    return kind === 'role' ? '' : what
  }

  return (kind, { what, from, to }) => {
    const ofBrand = kind === 'settings' && describeBrandChange({ what, from, to }, t)
    if (ofBrand) return ofBrand
    const service = kind === 'connection' && among(CONNECTION_NAMES, to)
    const ofService = among(CONNECTION_EVENTS, what)
    if (service && ofService)
      return t(`connection.event.${ofService}`, { service: t(`connection.${service}`) })
    const erasure = kind === 'erasure' && among(ERASURE_EVENTS, what)
    if (erasure) return t(`activity.erasure.${erasure}`, { number: String(to) })
    const counted = kind === 'customers' && among(CUSTOMER_EVENTS, what)
    if (counted) return t(`activity.customers.${counted}`, { count: Number(to) })
    const event = (kind === 'discount' || kind === 'shipping') && among(DISCOUNT_EVENTS, what)
    if (event) return t(`activity.discount.${event}`)
    if (kind === 'stock' && what === 'import') {
      const units = { from: Number(from), to: Number(to) }
      return from === to ? label(kind, what) : t('activity.imported', units)
    }
    const ofTill = kind === 'till' && among(TILL_EVENTS, what)
    if (ofTill) return t(`activity.till.${ofTill}`, { amount: money(Number(to)) })
    if (kind === 'discount' && what === 'manual')
      return t('activity.discount.manual', {
        off: money(Number(to)),
        subtotal: money(Number(from)),
      })
    const ofCard = kind === 'giftCard' && among(CARD_EVENTS, what)
    if (ofCard) return `${t(`cardReason.${ofCard}`)}: ${money(Number(to))}`
    const move = kind === 'order' && among(ORDER_MOVE_NAMES, what)
    const parts = move
      ? [t(`move.${move}`), to && money(Number(to))]
      : [label(kind, what), `${show(kind, what, from)} → ${show(kind, what, to)}`]
    return parts.filter(Boolean).join(': ')
  }
}
