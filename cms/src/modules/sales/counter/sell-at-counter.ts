import { translate } from '@vitrina/shared/i18n/translate'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import { sum } from '@vitrina/shared/platform/sum'
import { amountSchema, deadlineSchema } from '@vitrina/shared/sales/action-schemas'
import { STAFF_CHANNELS } from '@vitrina/shared/sales/channels'
import { counterQuoteSchema } from '@vitrina/shared/sales/counter-schemas'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { leftToPay, orderRequestSchema } from '@vitrina/shared/sales/order-schemas'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { METHOD_OF_TENDER, TENDERS } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { invalidField } from '../../../platform/http/refusal'
import { customerIdSchema, newCustomerSchema } from '../../people/customers/customer-schemas'
import { ensureCustomer, findCustomer } from '../../people/store/customers'
import { readSettings } from '../../settings/read-settings'
import {
  methodOf,
  placeOnce,
  submissionOf,
  toItsAddress,
  type Outcome,
} from '../checkout/place-order'
import { announceOrder } from '../emails/announce-order'
import { ownDeadline } from '../orders/deadlines'
import { deliverOrder } from '../orders/hand-over'
import { markPaid } from '../orders/record-payment'
import { emailTicket } from '../tickets/order-ticket'
import { logManualDiscount, priceCounterSale } from './price-counter-sale'

const {
  customer: _customer,
  payment: _payment,
  saveDetails: _saveDetails,
  visit: _visit,
  newsletter: _newsletter,
  lastOrder: _lastOrder,
  ...orderFields
} = orderRequestSchema.shape

const tenderSchema = z.enum(TENDERS, invalid('choice'))

const saleFields = z.object({
  ...orderFields,
  lines: counterQuoteSchema.shape.lines,
  /** Someone the shop knows, or else `customer` for someone new, or neither. */
  customerId: customerIdSchema.nullish(),
  customer: newCustomerSchema.nullish(),
  tender: tenderSchema.nullish(),
  paid: z.boolean(invalid('choice')),
  handedOver: z.boolean(invalid('choice')),
  channel: z.enum(STAFF_CHANNELS, invalid('choice')).nullish(),
  /** Of an apartado: what is paid now, in `tender`, and the date for the rest. */
  deposit: amountSchema.nullish(),
  payBy: deadlineSchema.nullish(),
  discount: counterQuoteSchema.shape.discount,
  /** In place of `tender`, for a sale that is paid in several. */
  payments: z
    .array(z.object({ tender: tenderSchema, amount: amountSchema }), invalid('invalid'))
    .min(1)
    .max(TENDERS.length)
    .nullish(),
  cashReceived: amountSchema.nullish(),
})
type CounterSale = z.infer<typeof saleFields>

/** What the seller takes now. */
function takenIn(sale: CounterSale): NonNullable<CounterSale['payments']> {
  const amount = sale.deposit ?? (sale.paid ? leftToPay(sale) : 0)
  return sale.payments ?? (sale.tender && amount > 0 ? [{ tender: sale.tender, amount }] : [])
}

function addsUp(sale: CounterSale): boolean {
  const taken = takenIn(sale)
  const isEachOnce = new Set(taken.map(({ tender }) => tender)).size === taken.length
  return sale.paid && isEachOnce && sum(taken.map(({ amount }) => amount)) === leftToPay(sale)
}

function coversCash(sale: CounterSale): boolean {
  const cash = takenIn(sale).find(({ tender }) => tender === 'cash')
  return !sale.cashReceived || Boolean(cash && sale.cashReceived >= cash.amount)
}

/** The body of `POST /api/staff/sales`, sent with an `Idempotency-Key` header. */
export const counterSaleSchema = saleFields
  .refine((sale) => sale.tender || sale.payments || leftToPay(sale) <= 0, {
    path: ['tender'],
    ...invalid('choice'),
  })
  .refine((sale) => !sale.payments || addsUp(sale), {
    path: ['payments'],
    error: 'counter.problem.split',
  })
  .refine(coversCash, { path: ['cashReceived'], error: 'counter.problem.cash' })
  .refine((sale) => !sale.deposit || (!sale.paid && sale.deposit < leftToPay(sale)), {
    path: ['deposit'],
    error: 'orderProblem.deposit',
  })
  // An unpaid order expires and restocks, so its goods must still be in the shop.
  .refine((sale) => !sale.handedOver || (sale.paid && !needsAddress(sale.delivery)), {
    path: ['handedOver'],
    error: 'counter.handOverRule',
  })
  .refine((sale) => !needsAddress(sale.delivery) || sale.address, {
    path: ['address'],
    ...invalid('required'),
  })
  .refine(
    (sale) => !(needsAddress(sale.delivery) || sale.deposit) || sale.customerId || sale.customer,
    {
      path: ['customer', 'name'],
      ...invalid('required'),
    },
  )

async function identifyBuyer(
  req: PayloadRequest,
  { customerId, customer, locale }: CounterSale,
): Promise<Pick<Order, 'customer' | 'buyer'>> {
  if (customerId) {
    const known = await findCustomer(req, customerId)
    if (!known) throw invalidField('customerId', 'counter.customerGone')
    const { name, email, phone } = known
    return { customer: customerId, buyer: { name, email, phone } }
  }
  if (customer) return { customer: await ensureCustomer(req, customer), buyer: customer }
  return { buyer: { name: translate(locale, 'counter.walkIn') } }
}

/** The buyer gets one email: how to pay, that it is paid or, if she has her goods, the ticket. */
async function settleSale(req: PayloadRequest, placed: Order, sale: CounterSale): Promise<unknown> {
  const { handedOver, cashReceived } = sale
  const taken = takenIn(sale)
  if (taken.length === 0 && leftToPay(sale) > 0) return announceOrder(req, placed, 'placed')

  let order = placed
  for (const part of taken) {
    const received = part.tender === 'cash' ? cashReceived : null
    order = await markPaid(req, order, part, { isQuiet: true, cashReceived: received })
  }
  if (taken.length === 0 && isUnpaid(order)) order = await markPaid(req, order)
  const amount = taken.length > 1 ? leftToPay(sale) : undefined
  if (!handedOver) return announceOrder(req, order, 'paid', { amount })

  order = await deliverOrder(req, order, { isQuiet: true })
  return order.buyer.email && emailTicket(req, order, { email: order.buyer.email })
}

/** A sale that staff make at the counter or by chat: an order like any other, from the same stock. */
export async function recordCounterSale(req: PayloadRequest, sale: CounterSale): Promise<Outcome> {
  const tender = sale.payments?.[0]?.tender ?? sale.tender
  const payment = tender && METHOD_OF_TENDER[tender]
  const request = { ...sale, payment: methodOf({ ...sale, payment }) }
  const buyer = sale.customerId ?? (sale.customer && 'new')
  return placeOnce(req, {
    request,
    submission: submissionOf(req, sale),
    price: (without) => priceCounterSale(req, { ...toItsAddress(request), without, buyer }),
    identify: async (req) => ({
      ...(await identifyBuyer(req, sale)),
      tender,
      channel: sale.channel ?? 'counter',
      ...(sale.payBy && ownDeadline(sale.payBy, await readSettings(req))),
    }),
    finish: async (req, order) => {
      await logManualDiscount(req, order)
      await settleSale(req, order, sale)
    },
  })
}
