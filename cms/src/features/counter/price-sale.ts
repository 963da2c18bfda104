import type { SaleQuote } from '@vitrina/shared/counter/sale-views'
import { METHOD_OF_TENDER } from '@vitrina/shared/counter/tenders'
import type { QuoteRequest } from '@vitrina/shared/orders/order-schemas'
import type { PayloadRequest } from 'payload'
import { say } from '../../lib/language'
import { Refusal } from '../../lib/refusal'
import { priceCart, toQuote, type PricedCart } from '../orders/price-cart'

/** The website's prices, whichever products, deliveries and payments the website offers. */
export async function priceSale(req: PayloadRequest, request: QuoteRequest): Promise<PricedCart> {
  const cart = await priceCart(req, request, { byStaff: true })
  return { ...cart, paymentMethods: [...new Set(Object.values(METHOD_OF_TENDER))], wallets: [] }
}

export async function quoteSale(req: PayloadRequest, request: QuoteRequest): Promise<SaleQuote> {
  try {
    return toQuote(await priceSale(req, request))
  } catch (error) {
    const problem = error instanceof Refusal && error.details.fields?.discountCode
    if (!problem) throw error
    const cart = await priceSale(req, { ...request, discountCode: null })
    return { ...toQuote(cart), codeProblem: say(req, problem) }
  }
}
