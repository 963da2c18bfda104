import type { PayloadRequest, Where } from 'payload'

type Records = Record<'customer' | 'orders' | 'messages' | 'reviews', unknown>

async function gather(req: PayloadRequest, customer: Where, emails: string[]): Promise<Records> {
  const all = { pagination: false, depth: 0, req } as const
  const customers = await req.payload.find({
    collection: 'customers',
    where: customer,
    select: { name: true, email: true, phone: true, createdAt: true },
    ...all,
  })
  const theirs = { customer: { in: customers.docs.map(({ id }) => id) } }
  const orders = await req.payload.find({
    collection: 'orders',
    where: { or: [theirs, { 'buyer.email': { in: emails } }] },
    // Named one by one, so that nothing added to an order for staff's eyes comes along.
    select: {
      ...{ number: true, createdAt: true, status: true, paymentStatus: true, payment: true },
      ...{ buyer: true, delivery: true, address: true, note: true, lines: true, currency: true },
      ...{ subtotal: true, discount: true, shipping: true, tax: true, total: true },
      ...{ invoice: true, shipment: true },
    },
    ...all,
  })
  const messages = await req.payload.find({
    collection: 'messages',
    where: { email: { in: emails } },
    select: { name: true, subject: true, message: true, createdAt: true },
    ...all,
  })
  const reviews = await req.payload.find({
    collection: 'reviews',
    where: theirs,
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

/** What the shop has filed under an email, for that person to read. */
export function gatherRecords(req: PayloadRequest, email: string): Promise<Records> {
  return gather(req, { email: { equals: email } }, [email])
}

/** The same for a customer's record, which after a sale at the counter may have no email. */
export function gatherCustomerRecords(
  req: PayloadRequest,
  { id, email }: { id: string; email?: string },
): Promise<Records> {
  return gather(req, { id: { equals: id } }, email ? [email] : [])
}
