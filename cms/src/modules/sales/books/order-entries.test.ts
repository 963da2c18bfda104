import { paymentStatusFor, refundable, sumsOf } from '@vitrina/shared/sales/ledger'
import { addUp } from '@vitrina/shared/sales/totals'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { entriesBetween, replayOrder } from './order-entries'
import { standingOf } from './standing'

const at = (day) => new Date(Date.UTC(2026, 10, day)).toISOString()
const total = (rows, name) => rows.reduce((sum, row) => sum + row[name], 0)

function saved(order) {
  const priced = { ...order, ...addUp(order.lines, order.shipping, order.taxRate) }
  return { ...priced, ...sumsOf(priced), paymentStatus: paymentStatusFor(priced) }
}

const placed = (prices, shipping = 0) =>
  saved({
    ...{ number: 1, taxRate: 16, shipping, status: 'processing', paymentStatus: 'awaiting' },
    ...{ payments: [], refunds: [], history: [{ move: 'placed', at: at(1) }] },
    lines: prices.map((price, index) => ({
      ...{ productId: index, variantId: `v${index}`, quantity: 1, total: price, discount: 0 },
      cost: index % 2 ? null : Math.floor(price / 3),
    })),
  })

const MOVES = {
  pay: (order, day, amount, tender) => ({
    payments: [
      ...order.payments,
      { id: `p${day}`, state: 'paid', method: 'in-store', amount, tender, paidAt: at(day) },
    ],
  }),
  refund(order, day, most, tender) {
    const { id: payment } = order.payments[0] ?? {}
    const amount = payment ? Math.min(most, refundable(order, payment)) : 0
    const row = { id: `r${day}`, state: 'done', payment, amount, tender, startedAt: at(day) }
    return amount > 0 && { refunds: [...order.refunds, row] }
  },
  failRefunds: (order) => ({ refunds: order.refunds.map((row) => ({ ...row, state: 'failed' })) }),
  takeOff: (order) => ({ lines: order.lines.slice(1) }),
  cancel: (order, day) => ({
    status: 'cancelled',
    history: [...order.history, { move: 'cancelled', at: at(day) }],
  }),
}

const amount = fc.integer({ min: 1, max: 3000_00 })
const move = fc.tuple(
  fc.constantFrom('pay', 'pay', ...Object.keys(MOVES)),
  amount,
  fc.constantFrom('cash', 'terminal', 'credit'),
)

function live(first, moves) {
  let order = first
  const entries = moves.flatMap(([name, ...details], index) => {
    const before = order
    order = saved({ ...order, ...MOVES[name](order, index + 2, ...details) })
    return entriesBetween(before, order, new Date(at(index + 2)))
  })
  return { order, entries }
}

test('whatever happens to an order, every peso is in one place, and its entries add up to it', () => {
  const lives = fc.tuple(
    fc.array(amount, { minLength: 1, maxLength: 4 }),
    fc.nat(200_00),
    fc.array(move, { maxLength: 8 }),
  )
  fc.assert(
    fc.property(lives, ([prices, shipping, moves]) => {
      const { order, entries } = live(placed(prices, shipping), moves)
      const standing = standingOf(order)
      for (const books of [entries, replayOrder(order)]) {
        for (const { money, sales, held, credit } of books)
          expect(money).toBe(sales + held + credit)
        expect(total(books, 'sales')).toBe(standing.sales)
        expect(total(books, 'tax')).toBe(standing.tax)
        expect(total(books, 'held')).toBe(order.refundDue)
        const goods = books.flatMap((entry) => entry.goods ?? [])
        for (const name of ['sales', 'units', 'cost', 'net'])
          expect(total(goods, name), name).toBe(total(standing.goods, name))
      }
    }),
    { seed: 20, numRuns: 500 },
  )
})

test('an old order’s payment, cancellation and refund each get their own day', () => {
  const { order } = live(placed([116_00]), [
    ['pay', 116_00, null],
    ['cancel'],
    ['refund', 116_00, null],
  ])
  expect(replayOrder({ ...order, tender: 'terminal' })).toMatchObject([
    {
      at: new Date(at(2)),
      kind: 'payment',
      way: 'terminal',
      money: 116_00,
      sales: 116_00,
      tax: 16_00,
    },
    { at: new Date(at(3)), kind: 'cancelled', money: 0, sales: -116_00, held: 116_00 },
    { at: new Date(at(4)), kind: 'refund', way: 'terminal', money: -116_00, held: -116_00 },
  ])
})

test('a second payment is held, and an order that nobody paid books nothing', () => {
  const twice = live(placed([100]), [
    ['pay', 100, 'cash'],
    ['pay', 100, 'cash'],
  ])
  expect(twice.entries[1]).toMatchObject({ money: 100, sales: 0, held: 100, goods: [] })
  expect(live(placed([100]), [['takeOff'], ['cancel']]).entries).toEqual([])
})

test('only goods that had left are a return, and undoing it takes it back', () => {
  const { order } = live(placed([100, 200]), [['pay', 300, 'cash']])
  const change = { at: at(5), removed: [{ quantity: 1, total: 100, reason: 'size' }] }
  const returnsOf = (before, after) => entriesBetween(before, after, new Date())[0].returns
  const changed = (from) => saved({ ...from, lines: from.lines.slice(1), changes: [change] })
  const left = { ...order, history: [{ move: 'delivered', at: at(3) }] }
  const undone = { ...left, changes: [change, { at: at(6), isUndo: true }] }

  expect(returnsOf(order, changed(order))).toEqual([])
  expect(returnsOf(left, changed(left))).toEqual([{ reason: 'size', units: 1, amount: 100 }])
  expect(returnsOf(changed(left), undone)).toEqual([{ reason: 'size', units: -1, amount: -100 }])
  expect(entriesBetween(changed(left), changed(left), new Date())).toEqual([])
})
