import { invalid, optionalText, requiredText } from '@vitrina/shared/platform/field-schemas'
import type { Page } from '@vitrina/shared/platform/page'
import { MAX_AMOUNT } from '@vitrina/shared/platform/pesos'
import { sum } from '@vitrina/shared/platform/sum'
import { amountSchema } from '@vitrina/shared/sales/action-schemas'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import type { Till, TillList, TillPayment } from '@vitrina/shared/sales/tills'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { logActivity } from '../../../platform/activity/activity-log'
import { newId, toId } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { readSettings } from '../../settings/read-settings'
import { staffName } from '../names/staff-name'
import { pageEntriesOfTill } from '../store/books'
import { findRefundsDue } from '../store/order-lists'
import {
  addCashMovement,
  findOpenTill,
  findTill,
  insertTill,
  markClosed,
  pageClosedTills,
  type StoredTill,
} from '../store/tills'

const MOST_MOVEMENTS = 500

const cash = z.int({ error: 'till.problem.amount' }).min(0).max(MAX_AMOUNT)
/** A day's refunds may pass its payments. */
const net = z.int({ error: 'till.problem.amount' }).min(-MAX_AMOUNT).max(MAX_AMOUNT)

export const openingSchema = z.object({ float: cash })

export const cashMovementSchema = z.object({
  direction: z.enum(['in', 'out'], invalid('choice')),
  amount: amountSchema,
  reason: requiredText(200),
})

export const closingSchema = z.object({
  counted: z.object({ cash, terminal: net, transfer: net }, invalid('required')),
  /** The `expected` that was counted against, which a sale may have changed since. */
  seen: z.record(z.enum(TENDERS), z.int(invalid('invalid')), invalid('invalid')).optional(),
  note: optionalText(1000),
})

function expectedIn({ float, takings, movements }: StoredTill): Till['expected'] {
  return { ...takings, cash: float + sum(movements.map(({ amount }) => amount)) + takings.cash }
}

async function tillView(req: PayloadRequest, till: StoredTill): Promise<Till> {
  const { currency, openedBy, float, takings, movements, closing } = till
  return {
    ...{ id: String(till._id), currency, openedBy, float, takings },
    openedAt: till.openedAt.toISOString(),
    movements: movements.map((movement) => ({ ...movement, at: movement.at.toISOString() })),
    expected: expectedIn(till),
    refundsDue: till.refundsDue ?? (await findRefundsDue(req, till.openedAt)),
    closing: closing ? { ...closing, at: closing.at.toISOString() } : null,
  }
}

export async function listTills(req: PayloadRequest, paging: Paging): Promise<TillList> {
  const [open, closed] = await Promise.all([
    findOpenTill(req),
    pageClosedTills(req.payload, paging),
  ])
  const items = await Promise.all(closed.items.map((till) => tillView(req, till)))
  return { ...closed, items, open: open && (await tillView(req, open)) }
}

export async function listTillPayments(
  req: PayloadRequest,
  id: string,
  paging: Paging,
): Promise<Page<TillPayment>> {
  const found = await pageEntriesOfTill(req.payload, orNotFound(await findTill(req, id)), paging)
  const items = found.items.map(({ at, kind, way: tender, money: amount, order = null }) => ({
    ...({ kind, tender } as Pick<TillPayment, 'kind' | 'tender'>),
    ...{ at: at.toISOString(), amount, order },
  }))
  return { ...found, items }
}

function logTill(req: PayloadRequest, what: string, to: number, subject = ''): Promise<void> {
  return logActivity(req, { kind: 'till', subject, changes: [{ what, to }] })
}

export function openTill(
  outer: PayloadRequest,
  { float }: z.infer<typeof openingSchema>,
): Promise<Till> {
  return inTransaction(outer, async (req) => {
    if (await findOpenTill(req)) throw invalidField('till', 'till.problem.open')
    const { currency } = await readSettings(req)
    const till: StoredTill = {
      ...{ _id: newId(), isOpen: true, currency, float, movements: [] },
      ...{ openedAt: new Date(), openedBy: staffName(req) },
      takings: { cash: 0, terminal: 0, transfer: 0 },
    }
    await insertTill(req, till)
    await logTill(req, 'opened', float)
    return tillView(req, till)
  })
}

/** By its id, so that a form left open since yesterday can't touch today's. */
function changeTill(
  outer: PayloadRequest,
  id: string,
  change: (req: PayloadRequest, till: StoredTill) => Promise<void>,
): Promise<Till> {
  return inTransaction(outer, async (req) => {
    const till = orNotFound(await findTill(req, id))
    if (!till.isOpen) throw invalidField('till', 'till.problem.closed')
    await change(req, till)
    return tillView(req, orNotFound(await findTill(req, id)))
  })
}

export function moveCash(
  outer: PayloadRequest,
  id: string,
  { direction, amount, reason }: z.infer<typeof cashMovementSchema>,
): Promise<Till> {
  return changeTill(outer, id, async (req, till) => {
    if (till.movements.length >= MOST_MOVEMENTS) throw invalidField('till', 'till.problem.full')
    if (direction === 'out' && amount > expectedIn(till).cash)
      throw invalidField('amount', 'till.problem.notThere')
    const signed = direction === 'in' ? amount : -amount
    await addCashMovement(req, toId(id), {
      at: new Date(),
      by: staffName(req),
      amount: signed,
      reason,
    })
    await logTill(req, direction, amount, reason)
  })
}

export function closeTill(
  outer: PayloadRequest,
  id: string,
  { counted, seen, note }: z.infer<typeof closingSchema>,
): Promise<Till> {
  return changeTill(outer, id, async (req, till) => {
    const expected = expectedIn(till)
    if (seen && TENDERS.some((tender) => seen[tender] !== expected[tender]))
      throw invalidField('seen', 'till.problem.moved')
    const closing = { at: new Date(), by: staffName(req), counted, note: note || null }
    const refundsDue = await findRefundsDue(req, till.openedAt)
    await markClosed(req, toId(id), { closing, refundsDue })
    await logTill(req, 'closed', sum(TENDERS.map((tender) => counted[tender] - expected[tender])))
  })
}
