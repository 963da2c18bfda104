import { can } from '@vitrina/shared/people/roles'
import { needsAttention } from '@vitrina/shared/sales/order-needs'
import { allowsMove, mayBeMadeReady } from '@vitrina/shared/sales/order-states'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { Person } from '~/admin/session/use-session'

export type OrderAction =
  'pay' | 'ready' | 'ship' | 'deliver' | 'correct' | 'refund' | 'resolve' | 'cancel'

export function allowedActions(order: StaffOrder, person: Person | null): OrderAction[] {
  const allowed: Record<OrderAction, boolean> = {
    pay: !order.payments.some(({ state }) => state === 'paid'),
    ready: mayBeMadeReady(order),
    ship: allowsMove(order, 'shipped'),
    deliver: allowsMove(order, 'delivered'),
    correct: allowsMove(order, 'shipment-corrected') && order.shipment !== null,
    refund: allowsMove(order, 'refunded') && order.refundable > 0 && can(person, 'refunds'),
    resolve: needsAttention(order) && can(person, 'refunds'),
    cancel: allowsMove(order, 'cancelled'),
  }
  const handOver: OrderAction[] =
    order.delivery === 'pickup' ? ['ready', 'deliver', 'ship'] : ['ship', 'deliver']
  const inOrder: OrderAction[] = ['pay', ...handOver, 'correct', 'refund', 'resolve', 'cancel']
  return inOrder.filter((action) => allowed[action])
}

/** The one that the order is waiting for, if any. */
export function nextAction(order: StaffOrder, allowed: OrderAction[]): OrderAction | undefined {
  if (order.refundDue > 0 && !order.resolved && allowed.includes('refund')) return 'refund'
  // It is paid when it is picked up.
  if (order.payment === 'in-store' && allowed.includes('ready')) return 'ready'
  return order.status === 'processing' || order.status === 'shipped'
    ? allowed.find((action) => ['pay', 'ready', 'ship', 'deliver'].includes(action))
    : undefined
}
