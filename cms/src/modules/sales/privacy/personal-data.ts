import type { Where } from 'payload'
import { environment } from '../../../platform/process/environment'
import { EVERY_MATCH, type PersonalData } from '../../people/privacy/personal-data'
import { cardBalance } from '../gift-cards/card-ledger'
import { changeView, returnRequestView } from '../orders/show-changes'
import { fileViews } from '../orders/show-order'
import { BOOKS } from '../store/books'
import { findCardsOf } from '../store/gift-cards'
import { eraseBuyer } from './erase-buyer'

export const orderData: PersonalData = {
  keptIn: ['orders', 'order-files', BOOKS],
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
        ...{ token: true, files: true, invoicedAt: true, changes: true, returnRequests: true },
      },
      req,
      ...EVERY_MATCH,
    })
    const orders = []
    for (const { token, files, changes, returnRequests, ...order } of docs) {
      orders.push({
        ...order,
        lines: order.lines.map(({ cost: _cost, ...line }) => line),
        changes: changes?.map(changeView),
        returnRequests: returnRequests?.map(returnRequestView),
        files: fileViews({ token, files }, { toStaff: true }).map((file) => ({
          ...file,
          url: environment.publicUrl + file.url,
        })),
        credits: (await findCardsOf(req, order.number)).map(cardBalance),
      })
    }
    return { orders }
  },
  erase: async (req, { customerId }) => (customerId ? eraseBuyer(req, customerId) : []),
}
