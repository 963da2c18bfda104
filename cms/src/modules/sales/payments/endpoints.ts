import { invalid } from '@vitrina/shared/platform/field-schemas'
import {
  acceptedPaymentSchema,
  disputeSchema,
  refundSchema,
  twinAnswerSchema,
} from '@vitrina/shared/sales/action-schemas'
import { giftCodeSchema } from '@vitrina/shared/sales/order-schemas'
import { PAYMENT_METHODS } from '@vitrina/shared/sales/payment-methods'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { cardCancellationSchema } from '../gift-cards/manage-cards'
import { findOrderByToken } from '../orders/find-order'
import { action, numberOf } from '../orders/order-routes'
import { orderView } from '../orders/show-order'
import { staffOrderView } from '../orders/show-staff-order'
import { cancelByBuyer } from './cancel-by-buyer'
import { cancelCredit } from './cancel-credit'
import { recordOutcome } from './disputes'
import { acceptPayment } from './doubts'
import { payAgain } from './pay-again'
import { payByGiftCard } from './pay-by-gift-card'
import { refuseIfProviderFails, unlessProviderFails } from './provider-failures'
import { refundOrder } from './refund-order'
import { syncPayments } from './sync-payment'
import { answerTwin } from './twin-refunds'
import { webhookEndpoints } from './webhooks'

const paySchema = z.object({ payment: z.enum(PAYMENT_METHODS, invalid('payment')) })

/** The order of the route's token, for a request that may call its provider. */
async function orderAtProvider(req: PayloadRequest): Promise<Order> {
  const order = await findOrderByToken(req, routeParam(req, 'token'))
  await rateLimit(req, 'askProvider', order.token)
  return order
}

export const paymentEndpoints = [
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/pay',
    access: 'anyone',
    handle: async (req) => {
      const order = await orderAtProvider(req)
      const { payment } = await readBody(req, paySchema)
      return { paymentUrl: await refuseIfProviderFails(req, payAgain(req, order, payment)) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/check',
    access: 'anyone',
    handle: async (req) => {
      const order = await orderAtProvider(req)
      const synced = await unlessProviderFails(req, syncPayments(req, order))
      return orderView(req, synced ?? order)
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/gift-card',
    access: 'anyone',
    handle: async (req) => {
      const order = await orderAtProvider(req)
      const { giftCard } = await readBody(req, z.object({ giftCard: giftCodeSchema }))
      return orderView(req, await refuseIfProviderFails(req, payByGiftCard(req, order, giftCard)))
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/cancel',
    access: 'anyone',
    handle: async (req) => orderView(req, await cancelByBuyer(req, await orderAtProvider(req))),
  }),
  endpoint({
    method: 'post',
    path: '/staff/orders/:number/refund',
    access: 'refunds',
    handle: async (req) => {
      const request = await readBody(req, refundSchema)
      return staffOrderView(req, await refundOrder(req, numberOf(req), request))
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/gift-cards/:id/cancel',
    access: 'refunds',
    handle: async (req) =>
      cancelCredit(req, routeParam(req, 'id'), await readBody(req, cardCancellationSchema)),
  }),
  action('accept-payment', acceptedPaymentSchema, acceptPayment, 'refunds'),
  action('dispute', disputeSchema, recordOutcome, 'refunds'),
  action('twin-refund', twinAnswerSchema, answerTwin, 'refunds'),
  ...webhookEndpoints,
]
