import { can } from '@vitrina/shared/people/roles'
import { needsAttention } from '@vitrina/shared/sales/order-needs'
import {
  allowsMove,
  isReplacementOnItsWay,
  mayBeMadeReady,
  takesPayment,
} from '@vitrina/shared/sales/order-states'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { Person } from '~/admin/session/use-session'

export type OrderAction =
  | ('pay' | 'ready' | 'ship' | 'deliver' | 'correct' | 'changes')
  | ('refund' | 'credit' | 'resolve' | 'cancel' | 'void')

export function allowedActions(order: StaffOrder, person: Person | null): OrderAction[] {
  const leaves = order.awaitsReplacement ? 'replacement-' : ''
  const allowed: Record<OrderAction, boolean> = {
    pay: takesPayment(order),
    ready: mayBeMadeReady(order) && !order.awaitsBuyer,
    ship: allowsMove(order, `${leaves}shipped`),
    deliver: allowsMove(
      order,
      isReplacementOnItsWay(order) ? 'replacement-delivered' : `${leaves}delivered`,
    ),
    correct: allowsMove(order, 'shipment-corrected') && order.shipment !== null,
    changes: allowsMove(order, 'changed'),
    refund: order.refundable > 0 && can(person, 'refunds'),
    credit: order.refundDue > 0,
    resolve: needsAttention(order) && can(person, 'refunds'),
    cancel: allowsMove(order, 'cancelled'),
    void: order.mayBeVoided,
  }
  const handOver: OrderAction[] =
    order.delivery === 'pickup' ? ['ready', 'deliver', 'ship'] : ['ship', 'deliver']
  const others: OrderAction[] = [
    'correct',
    'changes',
    'refund',
    'credit',
    'resolve',
    'cancel',
    'void',
  ]
  return (['pay', ...handOver, ...others] as const).filter((action) => allowed[action])
}

/** The one that the order is waiting for, if any. */
export function nextAction(order: StaffOrder, allowed: OrderAction[]): OrderAction | undefined {
  if (order.refundDue > 0 && !order.resolved && allowed.includes('refund')) return 'refund'
  if (order.status === 'cancelled' || order.awaitsBuyer) return undefined
  // Its flag says what to do, and a payment by hand could count that money twice.
  if (order.payments.some(({ doubt }) => doubt)) return undefined
  if (order.returnRequest?.state === 'accepted') return 'changes'
  // It is paid when it is picked up.
  if (order.payment === 'in-store' && !order.neverExpires && allowed.includes('ready'))
    return 'ready'
  return allowed.find((action) => ['pay', 'ready', 'ship', 'deliver'].includes(action))
}
