import { refundSchema } from '@vitrina/shared/orders/action-schemas'
import { PAYMENT_METHODS, type ProviderName } from '@vitrina/shared/orders/payment-methods'
import { invalid } from '@vitrina/shared/refusals/field-schemas'
import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { readBody, routeParam } from '../../lib/request-input'
import { rateLimit } from '../limits/rate-limit'
import { findOrderByToken } from '../orders/find-order'
import { orderView } from '../orders/show-order'
import { staffOrderView } from '../orders/show-staff-order'
import { payAgain } from './pay-again'
import { refuseIfProviderFails, unlessProviderFails } from './provider-failures'
import { receiveWebhook } from './receive-webhook'
import { refundOrder } from './refund-order'
import { syncPayments } from './sync-payment'

const paySchema = z.object({ payment: z.enum(PAYMENT_METHODS, invalid('payment')) })

function webhook(provider: ProviderName): Endpoint {
  return endpoint({
    method: 'post',
    path: `/webhooks/${provider}`,
    access: 'anyone',
    handle: async (req) => {
      await refuseIfProviderFails(req, receiveWebhook(req, provider))
      return { received: true }
    },
  })
}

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
  webhook('stripe'),
  webhook('paypal'),
]
