import { can } from '@vitrina/shared/people/roles'
import type { CounterCart } from '@vitrina/shared/sales/counter-schemas'
import type { CounterQuote } from '@vitrina/shared/sales/counter-views'
import { METHOD_OF_TENDER } from '@vitrina/shared/sales/tenders'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { say } from '../../../platform/http/language'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { staffDiscountOf } from '../../settings/read-settings'
import { manualDiscountOf, priceCart, toQuote, type PricedCart } from '../pricing/price-cart'

/** The website's prices, whichever products, deliveries and payments the website offers. */
async function priceByStaff(req: PayloadRequest, request: CounterCart): Promise<PricedCart> {
  const cart = await priceCart(req, request, { byStaff: true })
  return { ...cart, paymentMethods: [...new Set(Object.values(METHOD_OF_TENDER))], wallets: [] }
}

/** It holds for each line, so that no piece is given away on a large sale. A centavo is rounding. */
function limitOn(
  { user }: PayloadRequest,
  { settings, manual }: PricedCart,
): Pick<CounterQuote, 'discountLimit' | 'isPastLimit'> {
  const discountLimit = can(user, 'discounts') ? 100 : staffDiscountOf(settings)
  const most = (of: number): number => discountLimit && Math.ceil((of * discountLimit) / 100) + 1
  return { discountLimit, isPastLimit: manual.some(({ off, of }) => off > most(of)) }
}

export async function priceCounterSale(
  req: PayloadRequest,
  request: CounterCart,
): Promise<PricedCart> {
  const cart = await priceByStaff(req, request)
  if (limitOn(req, cart).isPastLimit) throw invalidField('discount', 'counter.problem.limit')
  return cart
}

export async function quoteCounterSale(
  req: PayloadRequest,
  request: CounterCart,
): Promise<CounterQuote> {
  try {
    const cart = await priceByStaff(req, request)
    return { ...toQuote(cart), ...limitOn(req, cart), manualDiscount: manualDiscountOf(cart) }
  } catch (error) {
    const problem = error instanceof Refusal && error.details.fields?.discountCode
    if (!problem) throw error
    const quote = await quoteCounterSale(req, { ...request, discountCode: null })
    return { ...quote, codeProblem: say(req, problem) }
  }
}

/** In the order's transaction. */
export async function logManualDiscount(req: PayloadRequest, order: Order): Promise<void> {
  if (!order.manualDiscount) return
  const changes = [{ what: 'manual', from: order.subtotal, to: order.manualDiscount }]
  await logActivity(req, { kind: 'discount', subject: String(order.number), changes })
}
