import { contactSchema } from '@vitrina/shared/contact/contact-schema'
import type { Endpoint } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { readBody } from '../../lib/request-input'
import { rateLimit } from '../limits/rate-limit'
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
]
