import type { TwinAnswer } from '@vitrina/shared/sales/action-schemas'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { moveOrder } from '../orders/move-order'
import { twinOf, withRefund, type Refund } from '../orders/payment-rows'

// An owner may record by hand what she refunded in the provider's dashboard, or may really have
// returned that much twice. A provider may list a lost dispute as a refund too. Only she can tell.
// Each runs inside `withOrder`.

const originOf = ({ manual, chargeback }: Refund): string =>
  manual ? 'hand' : chargeback ? 'chargeback' : 'provider'

/** Credit went nowhere else, and what the shop itself asked a provider for is known for what it is. */
function mayRepeat(row: Refund): boolean {
  return row.state !== 'failed' && !row.giftCard && !(originOf(row) === 'provider' && row.by)
}

/** For a row that is about to be added: the id of an earlier one that may be the same money. */
export function findTwin({ refunds }: Order, added: Refund): Refund['twin'] {
  const rows = refunds ?? []
  return rows.find(
    (row) =>
      [row, added].every(mayRepeat) &&
      row.payment === added.payment &&
      row.amount === added.amount &&
      originOf(row) !== originOf(added) &&
      !rows.some(({ twin }) => twin === row.id),
  )?.id
}

export async function askIfTwin(req: PayloadRequest, order: Order, added: Refund): Promise<Order> {
  return added.twin ? moveOrder(req, order, 'refund-doubled', { amount: added.amount }) : order
}

/** Its row stays, and no longer counts. */
export function withdrawn(refund: Refund): Refund {
  return { ...refund, state: 'failed', withdrawn: true }
}

export function answerTwin(
  req: PayloadRequest,
  order: Order,
  { refund: id, isSame, note }: TwinAnswer,
): Promise<Order> {
  const later = order.refunds?.find((row) => row.id === id)
  const earlier = later && twinOf(order, later)
  if (!later || !earlier) throw new Refusal('not_allowed')

  const answered = { ...later, twin: null }
  // The provider's own row stays, since it is the one that later reports are about.
  const rows = withRefund(order, answered)
  const repeat = withdrawn(later.manual ? answered : earlier)
  const refunds = isSame ? withRefund({ refunds: rows }, repeat) : rows
  const details = { amount: later.amount, note, changes: { refunds } }
  return moveOrder(req, order, isSame ? 'refunds-merged' : 'refunds-apart', details)
}
