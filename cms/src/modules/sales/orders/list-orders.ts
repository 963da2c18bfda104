import type { Locale } from '@vitrina/shared/i18n/locales'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import { amountDue } from '@vitrina/shared/sales/ledger'
import { isOverdue, needsAttention } from '@vitrina/shared/sales/order-needs'
import { UNPAID } from '@vitrina/shared/sales/order-states'
import type { AccountOrder, AccountOrderList, UnpaidOrder } from '@vitrina/shared/sales/order-views'
import {
  MAX_BATCH,
  type StaffOrderBatch,
  type StaffOrderList,
  type StaffOrderRow,
} from '@vitrina/shared/sales/staff-views'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { pageOf, pagingSchema, type Paging } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import { signedInUser } from '../../people/sign-in/find-user'
import { ownsEmail } from '../../people/store/accounts'
import { readSettings } from '../../settings/read-settings'
import { askedMethod } from '../names/asked-method'
import { buyerName } from '../names/buyer-name'
import { deliveryName } from '../names/delivery-name'
import { orderFilterSchema, pageOrders } from '../store/order-lists'
import type { StoredOrder } from '../store/orders'
import { staffOrderView } from './show-staff-order'

export const orderQuerySchema = orderFilterSchema.extend(pagingSchema.shape)

function toRow(order: StoredOrder, locale: Locale): StaffOrderRow {
  const { number, token, total, currency, status, paymentStatus, delivery, buyer } = order
  return {
    ...{ number, token, total, currency, status, paymentStatus, delivery },
    payment: askedMethod(order),
    deliveryName: deliveryName(order, locale),
    readyAt: order.readyAt?.toISOString() ?? null,
    amountPaid: order.amountPaid,
    tender: order.tender ?? null,
    paidWith: order.paidWith ?? null,
    hasReceipt: Boolean(order.receiptAt),
    isOverdue: isOverdue(order),
    rest: order.neverExpires
      ? { due: amountDue(order), payBy: new Date(order.payBy).toISOString() }
      : null,
    channel: order.channel,
    flagged: needsAttention(order),
    placedAt: order.createdAt.toISOString(),
    customer: { name: buyerName(order, locale), email: buyer.email ?? null },
  }
}

export async function listStaffOrders(
  req: PayloadRequest,
  query: z.infer<typeof orderQuerySchema>,
): Promise<StaffOrderList> {
  const found = await pageOrders(req.payload, query, (await readSettings(req)).timeZone)
  return { ...found, items: found.items.map((order) => toRow(order, languageOf(req))) }
}

export const batchQuerySchema = z.object({
  numbers: z
    .string(invalid('required'))
    .regex(/^\d{1,9}(,\d{1,9})*$/, invalid('invalid'))
    .transform((list) => list.split(',').map(Number))
    .refine((numbers) => numbers.length <= MAX_BATCH, 'batch.tooMany'),
})

export async function showBatch(req: PayloadRequest, numbers: number[]): Promise<StaffOrderBatch> {
  const { docs } = await req.payload.find({
    collection: 'orders',
    where: { number: { in: numbers } },
    sort: 'number',
    depth: 0,
    pagination: false,
  })
  const items: StaffOrderBatch['items'] = []
  for (const order of docs) items.push(await staffOrderView(req, order))
  return { items }
}

export async function listOwnOrders(
  req: PayloadRequest,
  paging: Paging,
): Promise<AccountOrderList> {
  const user = signedInUser(req)
  if (!(await ownsEmail(req, user))) return pageOf([], 0, paging)

  const { docs, totalDocs } = await req.payload.find({
    collection: 'orders',
    where: { 'buyer.email': { equals: user.email } },
    sort: '-number',
    depth: 0,
    ...paging,
  })
  const images = await loadImages(
    req,
    docs.flatMap((order) => order.lines.map((line) => line.image)),
  )
  const items = docs.map(
    ({ number, token, total, currency, status, paymentStatus, ...order }): AccountOrder => ({
      ...{ number, token, total, currency, status, paymentStatus },
      amountPaid: order.amountPaid,
      placedAt: order.createdAt,
      readyAt: order.readyAt ?? null,
      lines: order.lines.map(({ name, quantity, image }) => ({
        ...{ name, quantity },
        picture: pictureOrNull(images.get(String(image)), languageOf(req)),
      })),
    }),
  )
  return pageOf(items, totalDocs, paging)
}

const MOST_UNPAID = 20

export const tokensSchema = z.object({
  tokens: z.array(z.string().max(64), invalid('invalid')).max(MOST_UNPAID).default([]),
})

/** Of the orders that a browser placed, and of its account: those that are holding goods unpaid. */
export async function listOwnUnpaid(
  req: PayloadRequest,
  tokens: string[],
): Promise<{ items: UnpaidOrder[] }> {
  const { user } = req
  const byEmail = user && (await ownsEmail(req, user)) && { 'buyer.email': { equals: user.email } }
  const { docs } = await req.payload.find({
    collection: 'orders',
    where: {
      or: [{ token: { in: tokens } }, ...(byEmail ? [byEmail] : [])],
      status: { equals: 'processing' },
      paymentStatus: { in: UNPAID },
    },
    sort: '-number',
    depth: 0,
    limit: MOST_UNPAID,
    pagination: false,
  })
  const items = docs.map(({ number, token, lines, discountCode = null }) => ({
    ...{ number, token, discountCode },
    variantIds: lines.map(({ variantId }) => variantId),
  }))
  return { items }
}
