import {
  byVariant,
  quantityOf,
  type ChangedLine,
  type NamedUnits,
  type OrderChange,
  type ReturnRequest,
} from '@vitrina/shared/sales/order-changes'
import type { Order } from '../../../payload-types'
import type { OrderLine } from '../pricing/order-line'

export type StoredChange = NonNullable<Order['changes']>[number]
type StoredRequest = NonNullable<Order['returnRequests']>[number]

export function namedUnits({ variantId, quantity, name, variantName }: OrderLine): NamedUnits {
  return { variantId, quantity, name, variantName: variantName ?? '' }
}

export const changedLine = (line: OrderLine): ChangedLine => ({
  ...namedUnits(line),
  total: line.total,
})

export function changeView(change: StoredChange): OrderChange {
  return {
    at: change.at,
    removed: (change.removed ?? []).map((line) => ({
      ...changedLine(line),
      reason: line.reason ?? null,
    })),
    added: (change.added ?? []).map(changedLine),
    shippingDifference: change.shippingAfter - change.shippingBefore,
    difference: change.totalAfter - change.totalBefore,
  }
}

export function returnRequestView(request: StoredRequest): ReturnRequest {
  const { at, kind, state, reason, lines, message, answer } = request
  return {
    ...{ at, kind, state, reason },
    lines: lines.map(namedUnits),
    message: message || null,
    answer: answer || null,
  }
}

/** What exchanges have added and staff have yet to send, less what has come off again. */
export function replacementLines(
  order: Pick<Order, 'changes' | 'lines' | 'replacementSince'>,
): OrderLine[] {
  const since = order.replacementSince
  const added = since ? order.changes?.filter(({ at }) => at >= since) : []
  return byVariant(added?.flatMap((change) => change.added ?? []) ?? []).flatMap((line) => {
    const quantity = Math.min(line.quantity, quantityOf(order.lines, line.variantId))
    return quantity > 0 ? { ...line, quantity } : []
  })
}

/** The last change, if it was of goods and is not itself an undoing. */
export function undoableChange({ status, changes }: Order): StoredChange | undefined {
  const last = changes?.at(-1)
  const isOfGoods = Boolean(last?.removed?.length || last?.added?.length)
  return status !== 'cancelled' && isOfGoods && !last?.isUndo ? last : undefined
}
