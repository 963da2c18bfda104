import { SETTLED } from '@vitrina/shared/sales/order-states'
import type { DiscountResults } from '@vitrina/shared/sales/staff-discounts'
import type { Document } from 'mongodb'
import type { Payload } from 'payload'
import { collection, IN_MEMORY } from '../../../platform/database/driver'
import type { DiscountTerms } from './discounts'

const PAID = { status: { $ne: 'cancelled' }, paymentStatus: { $in: SETTLED } }

function ofSale(id: string): Document[] {
  const lines = { $filter: { input: '$lines', cond: { $eq: ['$$this.saleId', id] } } }
  const off = {
    $multiply: ['$$this.quantity', { $subtract: ['$$this.listPrice', '$$this.unitPrice'] }],
  }
  return [
    { $match: { 'lines.saleId': id } },
    { $set: { lines } },
    { $set: { given: { $sum: { $map: { input: '$lines', in: off } } } } },
  ]
}

function ofPromotion(id: string): Document[] {
  const given = { $max: [0, { $subtract: ['$discount', { $ifNull: ['$manualDiscount', 0] }] }] }
  return [
    { $match: { $or: [{ discountId: id }, { 'promotions.discountId': id }] } },
    { $set: { given } },
  ]
}

export async function sumResults(
  payload: Payload,
  { id, kind }: DiscountTerms,
  currency: string,
): Promise<DiscountResults> {
  const $group = {
    _id: null,
    orders: { $sum: 1 },
    units: { $sum: { $sum: '$lines.quantity' } },
    sales: { $sum: { $sum: '$lines.total' } },
    given: { $sum: '$given' },
  }
  const stages = [
    ...(kind === 'sale' ? ofSale : ofPromotion)(id),
    { $match: { ...PAID, currency } },
    { $group },
  ]
  const [found] = await collection(payload, 'orders')
    .aggregate<DiscountResults>(stages, IN_MEMORY)
    .toArray()
  const { orders = 0, units = 0, sales = 0, given = 0 } = found ?? {}
  return { orders, units, sales, given: kind === 'free-shipping' ? null : given }
}
