import { stockTag, TAGS_HEADER, writeTags } from '@vitrina/shared/cache/cache-tags'
import { orderRequestSchema, quoteRequestSchema } from '@vitrina/shared/orders/order-schemas'
import { endpoint } from '../../lib/endpoint'
import { inTurn } from '../../lib/in-turn'
import { setLanguage } from '../../lib/language'
import { readBody, readQuery, routeParam } from '../../lib/request-input'
import { rateLimit } from '../limits/rate-limit'
import { firstPaymentPage } from '../payments/start-attempt'
import { exportOrders } from './export-orders'
import { findOrderByNumber, findOrderByToken } from './find-order'
import { findRepeat, submissionOf } from './idempotency'
import { listStaffOrders, orderQuerySchema } from './list-staff-orders'
import { orderActions } from './order-actions'
import { orderFilterSchema } from './order-filter'
import { placeOrder } from './place-order'
import { priceCart, toQuote } from './price-cart'
import { orderView } from './show-order'
import { staffOrderView } from './show-staff-order'

export const orderEndpoints = [
  endpoint({
    method: 'post',
    path: '/shop/quote',
    access: 'anyone',
    handle: async (req) => toQuote(await priceCart(req, await readBody(req, quoteRequestSchema))),
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders',
    access: 'anyone',
    handle: async (req) => {
      const request = await readBody(req, orderRequestSchema)
      await setLanguage(req, request.locale)
      const submission = submissionOf(req, request)
      await rateLimit(req, 'checkout').catch(async (refusal: unknown) => {
        // Whoever lost the answer to their order must still get it.
        if (!(await findRepeat(req, submission))) throw refusal
      })
      // The transaction keeps rivals honest, but in a crowd they would mostly undo each other.
      const variants = request.lines.map((line) => line.variantId)
      const outcome = await inTurn(variants, () => placeOrder(req, request, submission))
      const { order, repeated, products = [] } = outcome
      const paymentUrl = await firstPaymentPage(req, order.number, request.payment)
      const headers = { [TAGS_HEADER]: writeTags(products.map(stockTag)) }
      return Response.json({ ...order, paymentUrl }, { status: repeated ? 200 : 201, headers })
    },
  }),
  endpoint({
    method: 'get',
    path: '/shop/orders/:token',
    access: 'anyone',
    handle: async (req) => orderView(req, await findOrderByToken(req, routeParam(req, 'token'))),
  }),
  endpoint({
    method: 'get',
    path: '/staff/orders',
    access: 'sales',
    handle: (req) => listStaffOrders(req, readQuery(req, orderQuerySchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/order-export',
    access: 'sales',
    handle: (req) => exportOrders(req, readQuery(req, orderFilterSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/orders/:number',
    access: 'sales',
    handle: async (req) =>
      staffOrderView(req, await findOrderByNumber(req, Number(routeParam(req, 'number')))),
  }),
  ...orderActions,
]
