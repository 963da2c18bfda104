import { refundable, unpaidPart } from '@vitrina/shared/sales/ledger'
import type { StaffOrderChange } from '@vitrina/shared/sales/order-changes'
import type { LineView } from '@vitrina/shared/sales/order-views'
import type { StaffLine, StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { idOf } from '../../../platform/database/ids'
import { languageOf } from '../../../platform/http/language'
import { readSettings } from '../../settings/read-settings'
import { whatsAppMessage } from '../emails/whatsapp-message'
import { linesIn } from '../names/line-names'
import type { OrderLine } from '../pricing/order-line'
import { mayBeVoided } from './cancel-order'
import { twinOf } from './payment-rows'
import { mayBeUndone } from './record-payment'
import {
  changedLine,
  changeView,
  namedUnits,
  replacementLines,
  returnRequestView,
  undoableChange,
  type StoredChange,
} from './show-changes'
import { fileViews, orderView } from './show-order'

/** Staff read names in their own language. */
function translated<Line extends OrderLine>(
  req: PayloadRequest,
  { locale }: Order,
  lines: Line[] | null | undefined,
): Promise<Line[]> {
  return linesIn(req, { locale, lines: lines ?? [] }, languageOf(req))
}

async function staffLines(
  req: PayloadRequest,
  order: Order,
  views: LineView[],
): Promise<StaffLine[]> {
  const lines = await linesIn(req, order, languageOf(req))
  return views.map((view, index) => {
    const { name, variantName } = lines[index] ?? view
    return { ...view, translated: { name, variantName } }
  })
}

async function staffChange(
  req: PayloadRequest,
  order: Order,
  change: StoredChange,
): Promise<StaffOrderChange> {
  const removed = await translated(req, order, change.removed)
  return {
    ...changeView({ ...change, added: await translated(req, order, change.added) }),
    removed: removed.map((line) => ({
      ...changedLine(line),
      reason: line.reason ?? null,
      restock: Boolean(line.restock),
    })),
    by: change.by ?? null,
    note: change.note || null,
  }
}

function moneyRows(order: Order, timeZone: string): Pick<StaffOrder, 'payments' | 'refunds'> {
  return {
    payments: (order.payments ?? []).map((payment) => ({
      ...{ id: String(payment.id), method: payment.method, state: payment.state },
      amount: payment.amount,
      mayBeUndone: mayBeUndone(order, payment, timeZone),
      reference: payment.charge ?? payment.reference ?? null,
      refundable: refundable(order, String(payment.id)),
      tender: payment.tender ?? null,
      paidAt: payment.paidAt ?? null,
      giftCard: payment.giftCard ?? null,
      months: payment.months ?? null,
      dispute: payment.disputed ? (payment.disputeOutcome ?? 'open') : null,
      doubt: payment.doubt
        ? {
            kind: payment.doubt,
            reported: payment.reported ?? '',
            amount: payment.reportedAmount ?? null,
          }
        : null,
      disputeAmount: payment.disputeAmount ?? null,
      isTest: Boolean(payment.isTest),
    })),
    refunds: (order.refunds ?? []).map((refund) => ({
      ...{ id: String(refund.id), amount: refund.amount, state: refund.state },
      manual: Boolean(refund.manual),
      tender: refund.tender ?? null,
      giftCard: refund.giftCard ?? null,
      at: refund.startedAt,
      chargeback: Boolean(refund.chargeback),
      twin: twinOf(order, refund)?.id ?? null,
      withdrawn: Boolean(refund.withdrawn),
    })),
  }
}

export async function staffOrderView(req: PayloadRequest, order: Order): Promise<StaffOrder> {
  const view = await orderView(req, order)
  const changes: StaffOrderChange[] = []
  for (const change of order.changes ?? []) changes.push(await staffChange(req, order, change))
  const settings = await readSettings(req, order.locale)
  const request = order.returnRequests?.at(-1)
  return {
    ...view,
    ...moneyRows(order, settings.timeZone),
    lines: await staffLines(req, order, view.lines),
    documentId: order.id,
    token: order.token,
    locale: order.locale,
    channel: order.channel,
    visit: order.visit ?? {},
    customerId: order.customer ? idOf(order.customer) : null,
    whatsAppMessage: whatsAppMessage(order, settings),
    refundDue: order.refundDue,
    refundable: refundable(order),
    unpaid: unpaidPart(order),
    mayBeVoided: mayBeVoided(order),
    mayUndoChange: undoableChange(order) !== undefined,
    disputed: Boolean(order.disputed),
    inDoubt: Boolean(order.inDoubt),
    resolved: Boolean(order.resolved),
    changes,
    toSend: (await translated(req, order, replacementLines(order))).map(namedUnits),
    returnRequest: request
      ? returnRequestView({ ...request, lines: await translated(req, order, request.lines) })
      : null,
    files: fileViews(order, { toStaff: true }),
    history: (order.history ?? []).map(
      ({ at, move, amount = null, tender = null, by = null, note = null, was = null }) => ({
        ...{ at, move, amount, tender },
        ...{ by, note, was },
      }),
    ),
  }
}
