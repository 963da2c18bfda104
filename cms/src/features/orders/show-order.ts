import { addressSchema } from '@vitrina/shared/addresses/address-schema'
import type { OrderView } from '@vitrina/shared/orders/order-views'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import type { Order } from '../../payload-types'
import { loadImages, pictureOrNull } from '../media/pictures'
import { bankDetails, readSettings } from '../settings/read-settings'

export async function findOrderByToken(req: PayloadRequest, token: string): Promise<Order> {
  const where = { token: { equals: token } }
  const { docs } = await req.payload.find({
    collection: 'orders',
    where,
    depth: 0,
    limit: 1,
    pagination: false,
    req,
  })
  return orNotFound(docs[0])
}

async function transferDetails(req: PayloadRequest, order: Order): Promise<OrderView['transfer']> {
  if (order.payment !== 'transfer' || order.paymentStatus !== 'awaiting') return null
  const bank = bankDetails(await readSettings(req))
  return bank && { ...bank, reference: String(order.number) }
}

/** What the buyer may see of an order. */
export async function orderView(req: PayloadRequest, order: Order): Promise<OrderView> {
  const { number, status, paymentStatus, payment, delivery, buyer } = order
  const { subtotal, discount, shipping, tax, total, currency, taxRate } = order
  const images = await loadImages(
    req,
    order.lines.map((line) => line.image),
  )
  return {
    ...{ number, status, paymentStatus, payment, delivery },
    ...{ subtotal, discount, shipping, tax, total, currency, taxRate },
    placedAt: order.createdAt,
    lines: order.lines.map(({ variantId, productId, name, unitPrice, quantity, ...line }) => ({
      ...{ variantId, productId, name, unitPrice, quantity },
      variantName: line.variantName ?? '',
      sku: line.sku ?? null,
      discount: line.discount,
      total: line.total,
      picture: pictureOrNull(images.get(String(line.image)), languageOf(req)),
    })),
    customer: { name: buyer.name, email: buyer.email ?? null, phone: buyer.phone ?? null },
    address: addressSchema.safeParse(order.address).data ?? null,
    note: order.note || null,
    transfer: await transferDetails(req, order),
  }
}
