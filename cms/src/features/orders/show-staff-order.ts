import type { StaffOrder } from '@vitrina/shared/orders/staff-views'
import { refundable } from '@vitrina/shared/payments/ledger'
import type { PayloadRequest } from 'payload'
import { idOf } from '../../lib/relations'
import type { Order } from '../../payload-types'
import { orderView } from './show-order'

export async function staffOrderView(req: PayloadRequest, order: Order): Promise<StaffOrder> {
  return {
    ...(await orderView(req, order)),
    documentId: order.id,
    token: order.token,
    locale: order.locale,
    tender: order.tender ?? null,
    customerId: order.customer ? idOf(order.customer) : null,
    refundDue: order.refundDue,
    refundable: refundable(order),
    disputed: Boolean(order.disputed),
    resolved: Boolean(order.resolved),
    payments: (order.payments ?? []).map(({ id, method, state, amount, charge, reference }) => ({
      ...{ id: String(id), method, state, amount },
      reference: charge ?? reference ?? null,
      refundable: refundable(order, String(id)),
    })),
    refunds: (order.refunds ?? []).map(({ id, amount, state, manual }) => ({
      id: String(id),
      amount,
      state,
      manual: Boolean(manual),
    })),
    history: (order.history ?? []).map(({ at, move, amount = null, by = null, note = null }) => ({
      at,
      move,
      amount,
      by,
      note,
    })),
  }
}
