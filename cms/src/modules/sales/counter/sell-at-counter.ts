import { translate } from '@vitrina/shared/i18n/translate'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import { amountSchema, deadlineSchema } from '@vitrina/shared/sales/action-schemas'
import { STAFF_CHANNELS } from '@vitrina/shared/sales/channels'
import type { CounterQuote } from '@vitrina/shared/sales/counter-views'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import {
  leftToPay,
  orderRequestSchema,
  type QuoteRequest,
} from '@vitrina/shared/sales/order-schemas'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import { METHOD_OF_TENDER, TENDERS } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { say } from '../../../platform/http/language'
import { invalidField, Refusal } from '../../../platform/http/refusal'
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
import { priceCart, toQuote, type PricedCart } from '../pricing/price-cart'

const {
  customer: _customer,
  payment: _payment,
  saveDetails: _saveDetails,
  visit: _visit,
  ...orderFields
} = orderRequestSchema.shape

/** The body of `POST /api/staff/sales`, sent with an `Idempotency-Key` header. */
export const counterSaleSchema = z
  .object({
    ...orderFields,
    /** Someone the shop knows, or else `customer` for someone new, or neither. */
    customerId: customerIdSchema.nullish(),
    customer: newCustomerSchema.nullish(),
    tender: z.enum(TENDERS, invalid('choice')).nullish(),
    paid: z.boolean(invalid('choice')),
    handedOver: z.boolean(invalid('choice')),
    channel: z.enum(STAFF_CHANNELS, invalid('choice')).nullish(),
    /** Of an apartado: what is paid now, in `tender`, and the date for the rest. */
    deposit: amountSchema.nullish(),
    payBy: deadlineSchema.nullish(),
  })
  .refine((sale) => sale.tender || leftToPay(sale) <= 0, {
    path: ['tender'],
    ...invalid('choice'),
  })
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
type CounterSale = z.infer<typeof counterSaleSchema>

/** The website's prices, whichever products, deliveries and payments the website offers. */
export async function priceCounterSale(
  req: PayloadRequest,
  request: QuoteRequest,
): Promise<PricedCart> {
  const cart = await priceCart(req, request, { byStaff: true })
  return { ...cart, paymentMethods: [...new Set(Object.values(METHOD_OF_TENDER))], wallets: [] }
}

export async function quoteCounterSale(
  req: PayloadRequest,
  request: QuoteRequest,
): Promise<CounterQuote> {
  try {
    return toQuote(await priceCounterSale(req, request))
  } catch (error) {
    const problem = error instanceof Refusal && error.details.fields?.discountCode
    if (!problem) throw error
    const cart = await priceCounterSale(req, { ...request, discountCode: null })
    return { ...toQuote(cart), codeProblem: say(req, problem) }
  }
}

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

/** A sale that staff make at the counter or by chat: an order like any other, from the same stock. */
export async function recordCounterSale(req: PayloadRequest, sale: CounterSale): Promise<Outcome> {
  const payment = sale.tender && METHOD_OF_TENDER[sale.tender]
  const request = { ...sale, payment: methodOf({ ...sale, payment }) }
  return placeOnce(req, {
    request,
    submission: submissionOf(req, sale),
    price: () => priceCounterSale(req, toItsAddress(request)),
    identify: async (req) => ({
      ...(await identifyBuyer(req, sale)),
      tender: sale.tender,
      channel: sale.channel ?? 'counter',
      ...(sale.payBy && ownDeadline(sale.payBy, await readSettings(req))),
    }),
    finish: async (req, order) => {
      if (sale.deposit) return markPaid(req, order, { amount: sale.deposit })
      // The email for a new order says how to pay, so it is only for those who still have to.
      if (!sale.paid && leftToPay(sale) > 0) return announceOrder(req, order, 'placed')
      if (!isUnpaid(order)) await announceOrder(req, order, 'paid')
      const paid = isUnpaid(order) ? await markPaid(req, order) : order
      if (sale.handedOver) await deliverOrder(req, paid)
    },
  })
}
