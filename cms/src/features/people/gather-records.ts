import type { PayloadRequest } from 'payload'

type Records = Record<'customer' | 'orders' | 'messages' | 'reviews', unknown>

/** What the shop has filed under an email, for that person to read. */
export async function gatherRecords(req: PayloadRequest, email: string): Promise<Records> {
  const all = { pagination: false, depth: 0, req } as const
  const customers = await req.payload.find({
    collection: 'customers',
    where: { email: { equals: email } },
    select: { name: true, email: true, phone: true, createdAt: true },
    ...all,
  })
  const orders = await req.payload.find({
    collection: 'orders',
    where: { 'buyer.email': { equals: email } },
    // Named one by one, so that nothing added to an order for staff's eyes comes along.
    select: {
      ...{ number: true, createdAt: true, status: true, paymentStatus: true, payment: true },
      ...{ buyer: true, delivery: true, address: true, note: true, lines: true, currency: true },
      ...{ subtotal: true, discount: true, shipping: true, tax: true, total: true },
    },
    ...all,
  })
  const messages = await req.payload.find({
    collection: 'messages',
    where: { email: { equals: email } },
    select: { name: true, subject: true, message: true, createdAt: true },
    ...all,
  })
  const reviews = await req.payload.find({
    collection: 'reviews',
    where: { customer: { in: customers.docs.map(({ id }) => id) } },
    select: { product: true, stars: true, text: true, author: true, status: true, createdAt: true },
    ...all,
  })
  return {
    customer: customers.docs[0] ?? null,
    orders: orders.docs,
    messages: messages.docs,
    reviews: reviews.docs,
  }
}
