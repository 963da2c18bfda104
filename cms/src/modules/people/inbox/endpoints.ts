import { contactSchema } from '@vitrina/shared/people/inbox-schema'
import { requiredText } from '@vitrina/shared/platform/field-schemas'
import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { answerMessage, receiveMessage } from './inbox-messages'

/** `POST /api/staff/messages/{id}/replies`. */
const replySchema = z.object({ text: requiredText(5000) })

export const inboxEndpoints: Endpoint[] = [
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
