import { can } from '@vitrina/shared/people/roles'
import { needsAttention } from '@vitrina/shared/sales/order-needs'
import { allowsMove } from '@vitrina/shared/sales/order-states'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { Person } from '~/admin/session/use-session'

export type OrderAction = 'pay' | 'ship' | 'deliver' | 'refund' | 'resolve' | 'cancel'

export function allowedActions(order: StaffOrder, person: Person | null): OrderAction[] {
  const allowed: Record<OrderAction, boolean> = {
    pay: !order.payments.some(({ state }) => state === 'paid'),
    ship: allowsMove(order, 'shipped'),
    deliver: allowsMove(order, 'delivered'),
    refund: allowsMove(order, 'refunded') && order.refundable > 0 && can(person, 'refunds'),
    resolve: needsAttention(order) && can(person, 'refunds'),
    cancel: allowsMove(order, 'cancelled'),
  }
  const handOver: OrderAction[] =
    order.delivery === 'pickup' ? ['deliver', 'ship'] : ['ship', 'deliver']
  const inOrder: OrderAction[] = ['pay', ...handOver, 'refund', 'resolve', 'cancel']
  return inOrder.filter((action) => allowed[action])
}

/** The one that the order is waiting for, if any. */
export function nextAction(order: StaffOrder, allowed: OrderAction[]): OrderAction | undefined {
  if (order.refundDue > 0 && !order.resolved && allowed.includes('refund')) return 'refund'
  return order.status === 'processing' || order.status === 'shipped'
    ? allowed.find((action) => ['pay', 'ship', 'deliver'].includes(action))
    : undefined
}
