import { addressSchema } from '@vitrina/shared/people/address-schema'
import { shipmentSchema } from '@vitrina/shared/sales/action-schemas'
import { invoiceSchema } from '@vitrina/shared/sales/invoice-schema'
import { refundable } from '@vitrina/shared/sales/ledger'
import { isUnpaid, STAFF_ONLY_MOVES } from '@vitrina/shared/sales/order-states'
import type { LineView, OrderView } from '@vitrina/shared/sales/order-views'
import type { StaffLine, StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { idOf } from '../../../platform/database/ids'
import { languageOf } from '../../../platform/http/language'
import { hasLinkFailed } from '../../../platform/mail/failed-emails'
import { environment } from '../../../platform/process/environment'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import { bankDetails, readSettings } from '../../settings/read-settings'
import { orderPath } from '../emails/order-news'
import { whatsAppMessage } from '../emails/whatsapp-message'
import { buyerName, erasureOf, isNameless } from '../names/buyer-name'
import { deliveryName } from '../names/delivery-name'
import { linesIn } from '../names/line-names'
import { isHoldCutShort, offeredPayments } from '../pricing/offered-payments'

type HowToPay = Pick<
  OrderView,
  'transfer' | 'voucher' | 'paymentPending' | 'payBy' | 'isHoldShort' | 'paymentMethods'
>

const NOTHING_TO_PAY: HowToPay = {
  transfer: null,
  voucher: null,
  paymentPending: false,
  payBy: null,
  isHoldShort: false,
  paymentMethods: [],
}

async function howToPay(req: PayloadRequest, order: Order): Promise<HowToPay> {
  if (!isUnpaid(order)) return NOTHING_TO_PAY
  const settings = await readSettings(req)
  const bank = order.payment === 'transfer' ? bankDetails(settings) : null
  const pending = order.payments?.findLast(({ state }) => state === 'pending')
  return {
    transfer: bank && { ...bank, reference: String(order.number) },
    voucher: pending?.voucherUrl
      ? { url: pending.voucherUrl, expiresAt: pending.voucherExpiresAt ?? null }
      : null,
    paymentPending: Boolean(pending),
    payBy: order.payBy,
    isHoldShort: isHoldCutShort(settings, order),
    paymentMethods: offeredPayments(settings, order),
  }
}

async function lineViews(req: PayloadRequest, { lines }: Order): Promise<LineView[]> {
  const images = await loadImages(
    req,
    lines.map((line) => line.image),
  )
  return lines.map(
    ({
      id: _id,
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
  if (!order.buyer.email || !environment.smtpUrl) return false
  return !(await hasLinkFailed(payload, orderPath(order, order.locale)))
}

/** What the buyer may see of an order. */
export async function orderView(req: PayloadRequest, order: Order): Promise<OrderView> {
  const { number, status, paymentStatus, payment, delivery, buyer } = order
  const {
    subtotal,
    discount,
    shipping,
    tax,
    total,
    currency,
    taxRate,
    amountPaid,
    amountRefunded,
  } = order
  return {
    ...{ number, status, paymentStatus, payment, delivery },
    ...{ subtotal, discount, shipping, tax, total, currency, taxRate, amountPaid, amountRefunded },
    ...(await howToPay(req, order)),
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
    invoice: invoiceSchema.safeParse(order.invoice).data ?? null,
    shipment: shipmentSchema.safeParse(order.shipment).data ?? null,
    note: order.note || null,
    discountCode: order.discountCode ?? null,
    history: (order.history ?? [])
      .filter(({ move }) => !STAFF_ONLY_MOVES.includes(move))
      .map(({ at, move, amount }) => ({ at, move, amount: amount ?? null })),
  }
}

async function staffLines(
  req: PayloadRequest,
  order: Order,
  views: LineView[],
): Promise<StaffLine[]> {
  const translated = await linesIn(req, order, languageOf(req))
  return views.map((view, index) => {
    const { name, variantName } = translated[index] ?? view
    return { ...view, translated: { name, variantName } }
  })
}

export async function staffOrderView(req: PayloadRequest, order: Order): Promise<StaffOrder> {
  const view = await orderView(req, order)
  return {
    ...view,
    lines: await staffLines(req, order, view.lines),
    documentId: order.id,
    token: order.token,
    locale: order.locale,
    tender: order.tender ?? null,
    channel: order.channel,
    visit: order.visit ?? {},
    customerId: order.customer ? idOf(order.customer) : null,
    whatsAppMessage: whatsAppMessage(order, await readSettings(req, order.locale)),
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
