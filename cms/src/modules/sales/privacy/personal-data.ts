import type { Where } from 'payload'
import { EVERY_MATCH, type PersonalData } from '../../people/privacy/personal-data'
import { eraseBuyer } from './erase-buyer'

export const orderData: PersonalData = {
  keptIn: ['orders'],
  async download(req, { email, customerId }) {
    const theirs: Where[] = [
      ...(customerId ? [{ customer: { equals: customerId } }] : []),
      ...(email ? [{ 'buyer.email': { equals: email } }] : []),
    ]
    if (theirs.length === 0) return {}
    const { docs } = await req.payload.find({
      collection: 'orders',
      where: { or: theirs },
      // Named one by one, so that nothing added to an order for staff's eyes comes along.
      select: {
        ...{ number: true, createdAt: true, status: true, paymentStatus: true, payment: true },
        ...{ buyer: true, delivery: true, address: true, note: true, lines: true, currency: true },
        ...{ subtotal: true, discount: true, shipping: true, tax: true, total: true },
        ...{ invoice: true, shipment: true, deliveryNames: true, channel: true, visit: true },
      },
      req,
      ...EVERY_MATCH,
    })
    return { orders: docs }
  },
  erase: async (req, { customerId }) => (customerId ? eraseBuyer(req, customerId) : []),
}
