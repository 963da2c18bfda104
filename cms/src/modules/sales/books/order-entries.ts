import { invoiceOf } from '@vitrina/shared/sales/invoice-schema'
import { paymentStatusFor, sumsOf } from '@vitrina/shared/sales/ledger'
import { ORDER_MOVES } from '@vitrina/shared/sales/order-states'
import { promotionOnGoods } from '@vitrina/shared/sales/promotion-on-goods'
import { METHOD_OF_TENDER, type MoneyWay } from '@vitrina/shared/sales/tenders'
import { sourceOf } from '@vitrina/shared/sales/visit'
import type { Order } from '../../../payload-types'
import type { BookedReturn, BookEntry, EntryKind } from '../store/books'
import { standingOf, stepBetween } from './standing'

// The books are written by comparing an order before and after each save, so no use case can forget them.

export interface OrderEntry extends BookEntry {
  /** Of the money that it takes back, where it undoes an earlier entry. */
  firstMovedAt?: Date
  outsideTill?: boolean | null
}

/** `amount` is below 0 for a refund. */
type Move = Pick<OrderEntry, 'kind' | 'way' | 'reference' | 'firstMovedAt' | 'outsideTill'> & {
  amount: number
}
type Payment = NonNullable<Order['payments']>[number]

/** Rows from the first release have no tender, which only their order named. */
export function wayOf({ tender: named }: Order, { tender, method }: Payment): MoneyWay | 'credit' {
  return tender ?? (named && METHOD_OF_TENDER[named] === method ? named : method)
}

/** The payments and refunds that count, each by its row and its way. */
function movesOf(order: Order): Map<string, Move & { at: string }> {
  const [payments, refunds] = [order.payments ?? [], order.refunds ?? []]
  const ways = new Map(payments.map((row) => [row.id, wayOf(order, row)]))
  const paid = payments
    .filter(({ state }) => state === 'paid')
    .map((row) => ({
      ...{ id: row.id, kind: 'payment' as const, amount: row.amount, way: ways.get(row.id) },
      ...{ reference: row.charge ?? row.reference, at: row.paidAt ?? row.startedAt },
    }))
  const returned = refunds
    .filter(({ state }) => state === 'done')
    .map(({ id, amount, tender, payment, reference, outsideTill, startedAt: at }) => ({
      ...{ id, kind: 'refund' as const, amount: -amount, reference, outsideTill, at },
      way: tender ?? ways.get(payment),
    }))
  return new Map([...paid, ...returned].map(({ id, ...move }) => [`${id} ${move.way}`, move]))
}

function movesBetween(before: Order, after: Order): Move[] {
  const [had, has] = [movesOf(before), movesOf(after)]
  const undone = [...had]
    .filter(([key]) => !has.has(key))
    .map(([, move]): Move => ({
      ...move,
      kind: move.kind === 'payment' ? 'payment-undone' : 'refund-undone',
      amount: -move.amount,
      firstMovedAt: new Date(move.at),
    }))
  return [...undone, ...[...has].flatMap(([key, move]) => (had.has(key) ? [] : move))]
}

/** Goods that came back after leaving the shop. An undoing takes back the row before it. */
function returnsBetween(before: Order, after: Order): BookedReturn[] {
  const [last, newest] = [before.changes?.at(-1), after.changes?.[before.changes?.length ?? 0]]
  const left = before.history?.find(({ move }) => move === 'shipped' || move === 'delivered')
  const [row, sign] = newest?.isUndo ? [last, -1] : [newest, 1]
  if (!row || !left || row.at < left.at) return []
  return (row.removed ?? []).map(({ reason = null, quantity, total }) => ({
    ...{ reason, units: sign * quantity, amount: sign * total },
  }))
}

/** What happened, if it matters to the books though no money moved. */
function newsBetween(before: Order, after: Order, isSaleChanged: boolean): EntryKind | null {
  if (before.status !== 'cancelled' && after.status === 'cancelled') return 'cancelled'
  if (isSaleChanged) return 'changed'
  return JSON.stringify(invoiceOf(before)) === JSON.stringify(invoiceOf(after)) ? null : 'invoice'
}

/** One for each payment or refund that came or went, and otherwise one at most. */
export function entriesBetween(before: Order, after: Order, at: Date): OrderEntry[] {
  const moves = movesBetween(before, after)
  if (moves.length === 0 && movesOf(after).size === 0) return []

  const step = stepBetween(standingOf(before), standingOf(after))
  const returns = returnsBetween(before, after)
  const news = newsBetween(before, after, Boolean(step.sales || step.goods[0] || returns[0]))
  if (moves.length === 0 && news) moves.push({ kind: news, amount: 0 })

  const { number: order, currency, taxRate, channel, discountCode } = after
  const labels = {
    ...{ at, order, currency, taxRate, channel, discountCode },
    source: sourceOf(after.visit ?? {}),
    promotion: promotionOnGoods(after.promotions)?.names,
    hasManualDiscount: after.manualDiscount ? true : undefined,
    invoice: invoiceOf(after),
  }
  return moves.map(({ amount, kind, way, reference, firstMovedAt, outsideTill }, index) => {
    const own = index === 0 ? { ...step, returns } : { sales: 0, tax: 0 }
    return {
      ...{ ...labels, ...own, kind, way, reference, firstMovedAt, outsideTill },
      ...(way === 'credit' ? { money: 0, credit: 0 - amount } : { money: amount, credit: 0 }),
      held: amount - own.sales,
    }
  })
}

/** Its money and whether it stood, at a moment. Its goods are as they are now. */
function asOf(order: Order, moment: number, closedAt: number): Order {
  const by = (at: string): boolean => Date.parse(at) <= moment
  const isOpenStill = order.status === 'cancelled' && moment < closedAt
  const then = {
    ...order,
    status: isOpenStill ? ('processing' as const) : order.status,
    paymentStatus: 'awaiting' as const,
    payments: order.payments?.filter(({ paidAt, startedAt }) => by(paidAt ?? startedAt)),
    refunds: order.refunds?.filter(({ startedAt }) => by(startedAt)),
  }
  return { ...then, ...sumsOf(then), paymentStatus: paymentStatusFor(then) }
}

/** For an order that was written past the books: before there were any, or for the demo. */
export function replayOrder(order: Order): BookEntry[] {
  const closing = order.history?.findLast(
    ({ move }) => 'status' in ORDER_MOVES[move].to && move !== 'reopened',
  )
  const closedAt = Date.parse(closing?.at ?? order.updatedAt)
  const times = [...movesOf(order).values()].map(({ at }) => Date.parse(at))
  const moments = [...new Set([...times, closedAt])].toSorted((a, b) => a - b)
  return moments.flatMap((moment, index) =>
    entriesBetween(
      asOf(order, moments[index - 1] ?? -Infinity, closedAt),
      asOf(order, moment, closedAt),
      new Date(moment),
    ),
  )
}
