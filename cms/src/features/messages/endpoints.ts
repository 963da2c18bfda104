import { contactSchema } from '@vitrina/shared/contact/contact-schema'
import { replySchema } from '@vitrina/shared/contact/reply-schema'
import type { Endpoint } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { readBody, routeParam } from '../../lib/request-input'
import { rateLimit } from '../limits/rate-limit'
import { answerMessage } from './answer-message'
import { receiveMessage } from './receive-message'

export const messageEndpoints: Endpoint[] = [
  endpoint({
    method: 'post',
    path: '/shop/messages',
    access: 'anyone',
    handle: async (req) => {
      const message = await readBody(req, contactSchema)
      await rateLimit(req, 'contact')
      await receiveMessage(req, message)
      return Response.json({ received: true }, { status: 201 })
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/messages/:id/replies',
    access: 'sales',
    handle: async (req) => {
      const { text } = await readBody(req, replySchema)
      return answerMessage(req, routeParam(req, 'id'), text)
    },
  }),
]
