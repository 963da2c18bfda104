import type { ActivityKind, Change } from '@vitrina/shared/activity/activity'
import { ORDER_MOVE_NAMES } from '@vitrina/shared/orders/order-states'
import { ROLES } from '@vitrina/shared/people/roles'
import { MOVEMENT_REASONS } from '@vitrina/shared/stock/stock-schemas'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { settingLabel } from './setting-label'

const MONEY_SETTING = /\.(price|freeAbove)$/

export function useDescribeChange(): (kind: ActivityKind, change: Change) => string {
  const t = useT()
  const money = useMoney()

  function show(kind: ActivityKind, what: string, value: Change['to']): string {
    if (value === null || value === undefined || value === '') return t('activity.none', { kind })
    if (typeof value === 'boolean') return t(value ? 'activity.on' : 'activity.off')
    if (kind === 'price' || MONEY_SETTING.test(what)) return money(Number(value))
    const role = kind === 'role' && ROLES.find((each) => each === value)
    return role ? t(`role.${role}`) : String(value)
  }

  function label(kind: ActivityKind, what: string): string {
    const reason = kind === 'stock' && MOVEMENT_REASONS.find((each) => each === what)
    if (reason) return t(`movement.${reason}`)
    if (kind === 'settings') return settingLabel(what, t)
    return kind === 'role' ? '' : what
  }

  return (kind, { what, from, to }) => {
    const move = kind === 'order' && ORDER_MOVE_NAMES.find((each) => each === what)
    const parts = move
      ? [t(`move.${move}`), to && money(Number(to))]
      : [label(kind, what), `${show(kind, what, from)} → ${show(kind, what, to)}`]
    return parts.filter(Boolean).join(': ')
  }
}
