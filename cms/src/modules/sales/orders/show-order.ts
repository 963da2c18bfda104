import { addressSchema } from '@vitrina/shared/people/address-schema'
import { sum } from '@vitrina/shared/platform/sum'
import { shipmentSchema } from '@vitrina/shared/sales/action-schemas'
import { invoiceOf } from '@vitrina/shared/sales/invoice-schema'
import { amountDue, balanceOf, chargedBack } from '@vitrina/shared/sales/ledger'
import type { OrderFile } from '@vitrina/shared/sales/order-files'
import { isUnpaid, STAFF_ONLY_MOVES } from '@vitrina/shared/sales/order-states'
import type { LineView, OrderView } from '@vitrina/shared/sales/order-views'
import type { Totals } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import type { Order, Setting } from '../../../payload-types'
import { languageOf } from '../../../platform/http/language'
import { hasLinkFailed } from '../../../platform/mail/failed-emails'
import { hasMailServer } from '../../../platform/mail/mail-server'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import { bankDetails, readSettings } from '../../settings/read-settings'
import { orderPath } from '../emails/order-news'
import { cardBalance } from '../gift-cards/card-ledger'
import { askedMethod, monthsOf } from '../names/asked-method'
import { buyerName, erasureOf, isNameless } from '../names/buyer-name'
import { deliveryName } from '../names/delivery-name'
import { promotionViews } from '../names/promotion-names'
import { isHoldCutShort, paymentsForOrder } from '../pricing/offered-payments'
import { findCardsOf } from '../store/gift-cards'
import { buyerMay, returnBy } from './buyer-may'
import { changeView, returnRequestView } from './show-changes'

type HowToPay = Pick<
  OrderView,
  | 'transfer'
  | 'voucher'
  | 'paymentPending'
  | 'payBy'
  | 'isHoldShort'
  | 'paymentMethods'
  | 'neverExpires'
  | 'receiptAt'
>

const NOTHING_TO_PAY: HowToPay = {
  transfer: null,
  voucher: null,
  paymentPending: false,
  payBy: null,
  isHoldShort: false,
  paymentMethods: [],
  neverExpires: false,
  receiptAt: null,
}

async function howToPay(req: PayloadRequest, order: Order, settings: Setting): Promise<HowToPay> {
  if (!isUnpaid(order)) return NOTHING_TO_PAY
  const bank = askedMethod(order) === 'transfer' ? bankDetails(settings) : null
  const pending = order.payments?.findLast(({ state }) => state === 'pending')
  return {
    transfer: bank && { ...bank, reference: String(order.number) },
    voucher: pending?.voucherUrl
      ? {
          url: pending.voucherUrl,
          expiresAt: pending.voucherExpiresAt ?? null,
          amount: pending.amount,
        }
      : null,
    paymentPending: Boolean(pending),
    payBy: order.payBy,
    isHoldShort: isHoldCutShort(settings, order),
    paymentMethods: await paymentsForOrder(req, settings, order),
    neverExpires: Boolean(order.neverExpires),
    receiptAt: order.receiptAt ?? null,
  }
}

export async function lineViews(req: PayloadRequest, { lines }: Order): Promise<LineView[]> {
  const images = await loadImages(
    req,
    lines.map((line) => line.image),
  )
  return lines.map(
    ({
      id: _id,
      cost: _cost,
      saleId: _saleId,
      names: _names,
      variantNames: _variantNames,
      image,
      variantName,
      sku,
      ...line
    }) => ({
      ...line,
      variantName: variantName ?? '',
      sku: sku ?? null,
      picture: pictureOrNull(images.get(String(image)), languageOf(req)),
    }),
  )
}

async function isLinkEmailed({ payload }: PayloadRequest, order: Order): Promise<boolean> {
  if (!order.buyer.email || !(await hasMailServer(payload))) return false
  return !(await hasLinkFailed(payload, orderPath(order, order.locale)))
}

/** An invoice's files show once staff say that it is issued. */
export function fileViews(
  order: Pick<Order, 'token' | 'files' | 'invoicedAt'>,
  { toStaff }: { toStaff: boolean },
): OrderFile[] {
  return (order.files ?? [])
    .filter(({ kind }) => kind === 'receipt' || toStaff || order.invoicedAt)
    .map(({ id, kind, type, at }) => ({
      ...{ id: String(id), kind, type, at },
      url: `/api/shop/orders/${order.token}/files/${id}`,
    }))
}

type Money = Pick<
  OrderView,
  | keyof Totals
  | 'currency'
  | 'taxRate'
  | 'balance'
  | 'due'
  | 'owed'
  | 'credits'
  | `amount${'Paid' | 'Refunded' | 'Credited' | 'ChargedBack'}`
>

export async function moneyOf(req: PayloadRequest, order: Order): Promise<Money> {
  const { subtotal, discount, shipping, tax, total } = order
  const { currency, taxRate, amountPaid, amountRefunded } = order
  const credited =
    order.refunds?.filter(({ tender, state }) => tender === 'credit' && state === 'done') ?? []
  const cards = credited.length > 0 ? await findCardsOf(req, order.number) : []
  return {
    ...{ subtotal, discount, shipping, tax, total, currency, taxRate, amountPaid, amountRefunded },
    amountCredited: sum(credited.map(({ amount }) => amount)),
    amountChargedBack: chargedBack(order),
    balance: balanceOf(order),
    due: amountDue(order),
    owed: order.resolved ? 0 : Math.max(0, -balanceOf(order)),
    credits: cards.filter(({ cancelledAt }) => !cancelledAt).map(cardBalance),
  }
}

/** A refund that turned out to be recorded twice shows once. */
function buyersHistory({ history }: Order): OrderView['history'] {
  const shown: OrderView['history'] = []
  for (const { at, move, amount = null, tender = null } of history ?? []) {
    const repeat =
      move === 'refunds-merged'
        ? shown.findLastIndex((each) => each.move === 'refunded' && each.amount === amount)
        : -1
    if (repeat >= 0) shown.splice(repeat, 1)
    if (!STAFF_ONLY_MOVES.includes(move)) shown.push({ at, move, amount, tender })
  }
  return shown
}

/** What the buyer may see of an order. */
export async function orderView(req: PayloadRequest, order: Order): Promise<OrderView> {
  const { number, status, paymentStatus, delivery, buyer } = order
  const settings = await readSettings(req)
  const request = order.returnRequests?.at(-1)
  return {
    ...{ number, status, paymentStatus, delivery },
    ...(await moneyOf(req, order)),
    ...(await howToPay(req, order, settings)),
    payment: askedMethod(order),
    months: monthsOf(order),
    tender: order.tender ?? null,
    paidWith: order.paidWith ?? null,
    placedAt: order.createdAt,
    deliveryName: deliveryName(order, languageOf(req)),
    readyAt: order.readyAt ?? null,
    lines: await lineViews(req, order),
    customer: {
      name: buyerName(order, languageOf(req)),
      email: buyer.email ?? null,
      phone: buyer.phone ?? null,
    },
    isNameless: isNameless(order),
    erasure: erasureOf(order),
    emailed: await isLinkEmailed(req, order),
    address: addressSchema.safeParse(order.address).data ?? null,
    invoice: invoiceOf(order) ?? null,
    invoicedAt: order.invoicedAt ?? null,
    shipment: shipmentSchema.safeParse(order.shipment).data ?? null,
    note: order.note || null,
    discountCode: order.discountCode ?? null,
    promotions: promotionViews(order, languageOf(req)),
    changes: (order.changes ?? []).map(changeView),
    awaitsBuyer: Boolean(order.awaitsBuyer),
    awaitsReplacement: Boolean(order.replacementSince),
    returnRequest: request ? returnRequestView(request) : null,
    returnBy: returnBy(order, settings),
    files: fileViews(order, { toStaff: false }),
    may: buyerMay(order),
    history: buyersHistory(order),
  }
}
