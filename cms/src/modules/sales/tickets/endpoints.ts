import { LOCALES } from '@vitrina/shared/i18n/locales'
import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readQuery } from '../../../platform/http/request-input'
import { findOrderByNumber } from '../orders/find-order'
import { action, numberOf } from '../orders/order-routes'
import { emailTicket, ticketOf } from './order-ticket'

const languageSchema = z.object({ language: z.enum(LOCALES, invalid('choice')).optional() })

export const ticketEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/orders/:number/ticket',
    access: 'sales',
    handle: async (req) => {
      const { language } = readQuery(req, languageSchema)
      return ticketOf(req, await findOrderByNumber(req, numberOf(req)), language)
    },
  }),
  action('ticket', languageSchema.extend({ email: emailSchema }), emailTicket),
]
