import { invalid } from '@vitrina/shared/platform/field-schemas'
import { refundSchema } from '@vitrina/shared/sales/action-schemas'
import { PAYMENT_METHODS } from '@vitrina/shared/sales/payment-methods'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { findOrderByToken } from '../orders/find-order'
import { orderView, staffOrderView } from '../orders/show-order'
import { payAgain } from './pay-again'
import { refuseIfProviderFails, unlessProviderFails } from './provider-failures'
import { refundOrder } from './refund-order'
import { syncPayments } from './sync-payment'
import { webhookEndpoints } from './webhooks'

const paySchema = z.object({ payment: z.enum(PAYMENT_METHODS, invalid('payment')) })

export const paymentEndpoints = [
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/pay',
    access: 'anyone',
    handle: async (req) => {
      const order = await findOrderByToken(req, routeParam(req, 'token'))
      await rateLimit(req, 'askProvider', order.token)
      const { payment } = await readBody(req, paySchema)
      return { paymentUrl: await refuseIfProviderFails(req, payAgain(req, order, payment)) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/check',
    access: 'anyone',
    handle: async (req) => {
      const order = await findOrderByToken(req, routeParam(req, 'token'))
      await rateLimit(req, 'askProvider', order.token)
      const synced = await unlessProviderFails(req, syncPayments(req, order))
      return orderView(req, synced ?? order)
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/orders/:number/refund',
    access: 'refunds',
    handle: async (req) => {
      const request = await readBody(req, refundSchema)
      return staffOrderView(req, await refundOrder(req, Number(routeParam(req, 'number')), request))
    },
  }),
  ...webhookEndpoints,
]
