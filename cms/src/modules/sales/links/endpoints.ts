import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { findOrderByToken } from '../orders/find-order'
import { buyersOrder } from '../orders/order-routes'
import {
  claimLink,
  claimSchema,
  createLink,
  linkQuoteSchema,
  linkSchema,
  quoteLink,
} from './payment-links'

export const linkEndpoints = [
  endpoint({
    method: 'post',
    path: '/staff/payment-links',
    access: 'sales',
    keepsOwnKey: true,
    handle: async (req) => {
      const { link, repeated } = await createLink(req, await readBody(req, linkSchema))
      return Response.json(link, { status: repeated ? 200 : 201 })
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/quote',
    access: 'anyone',
    handle: async (req) => {
      const order = await findOrderByToken(req, routeParam(req, 'token'))
      return (await quoteLink(req, order, await readBody(req, linkQuoteSchema))).quote
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/claim',
    access: 'anyone',
    handle: async (req) => {
      const claim = await readBody(req, claimSchema)
      return claimLink(req, await buyersOrder(req), claim)
    },
  }),
]
