import { orderLinksSchema } from '@vitrina/shared/email/order-links-schema'
import type { Endpoint } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { readBody } from '../../lib/request-input'
import { rateLimit } from '../limits/rate-limit'
import { sendOrderLinks } from './send-order-links'

export const notificationEndpoints: Endpoint[] = [
  endpoint({
    method: 'post',
    path: '/shop/order-links',
    access: 'anyone',
    handle: async (req) => {
      const request = await readBody(req, orderLinksSchema)
      await rateLimit(req, 'orderLinks')
      await rateLimit(req, 'orderLinks', request.email)
      await sendOrderLinks(req, request)
      return Response.json({ accepted: true }, { status: 202 })
    },
  }),
]
