import { LINK_ACTIONS, linkPath } from '@vitrina/shared/audience/email-links'
import { emailSchema, phoneSchema } from '@vitrina/shared/people/contact-schemas'
import { SIGN_UP_PLACES } from '@vitrina/shared/people/customer-views'
import { invalid, optionalText, requiredText } from '@vitrina/shared/platform/field-schemas'
import { quoteRequestSchema } from '@vitrina/shared/sales/order-schemas'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { endpoint } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { parse, readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { exportSubscribers, listSubscribers } from '../newsletter/list-subscribers'
import { askToConfirm } from '../newsletter/subscribe'
import { listWaiting, waitForStock } from '../stock-alerts/stock-alerts'
import { deleteCheckouts } from '../store/left-checkouts'
import { keepCheckout } from '../unfinished/left-checkouts'
import { listUnfinished } from '../unfinished/list-unfinished'
import { followLink } from './follow-link'

const accepted = (): Response => Response.json({ accepted: true }, { status: 202 })

/** A shopper's form. Its answer is the same whatever the shop knows of the address. */
function form<Schema extends z.ZodType<{ email: string }>>(
  path: string,
  schema: Schema,
  take: (req: PayloadRequest, body: z.output<Schema>) => Promise<void>,
): Endpoint {
  return endpoint({
    ...{ method: 'post', path, access: 'anyone' },
    handle: async (req) => {
      const body = await readBody(req, schema)
      await rateLimit(req, 'subscribe')
      await rateLimit(req, 'subscribe', body.email)
      await take(req, body)
      return accepted()
    },
  })
}

const { lines, discountCode } = quoteRequestSchema.shape

const checkoutSchema = z.object({
  ...{ email: emailSchema, lines, discountCode },
  name: optionalText(120),
  // It may be half typed.
  phone: phoneSchema.nullable().catch(null),
})

const keySchema = z.object({ key: z.string().regex(/^[\w-]{20,64}$/) })

const CHECKOUT = { path: '/shop/left-checkouts/:key', access: 'anyone' } as const
const LINK = { path: '/shop/emails/:action/:token', access: 'anyone' } as const

const listSchema = pagingSchema.extend({ q: z.string().optional() })

function staffList(
  path: string,
  list: (req: PayloadRequest, query: z.infer<typeof listSchema>) => Promise<object>,
): Endpoint {
  return endpoint({
    method: 'get',
    path,
    access: 'sales',
    handle: (req) => list(req, readQuery(req, listSchema)),
  })
}

export const subscriptionEndpoints = [
  form(
    '/shop/stock-alerts',
    z.object({ variantId: requiredText(64), email: emailSchema }),
    waitForStock,
  ),
  form(
    '/shop/newsletter',
    z.object({
      email: emailSchema,
      place: z.enum(SIGN_UP_PLACES, invalid('choice')).default('footer'),
    }),
    (req, { email, place }) => askToConfirm(req, email, place),
  ),
  endpoint({
    ...{ ...CHECKOUT, method: 'put' },
    handle: async (req) => {
      const { name, discountCode, ...typed } = await readBody(req, checkoutSchema)
      await rateLimit(req, 'leftCheckout')
      await keepCheckout(req, parse(keySchema, req.routeParams).key, {
        ...{ ...typed, name: name ?? '', discountCode: discountCode || null },
        locale: languageOf(req),
      })
      return accepted()
    },
  }),
  endpoint({
    ...{ ...CHECKOUT, method: 'delete' },
    handle: (req) => deleteCheckouts(req, { _id: routeParam(req, 'key') }),
  }),
  endpoint({
    ...{ ...LINK, method: 'post' },
    handle: (req) => followLink(req, routeParam(req, 'action'), routeParam(req, 'token')),
  }),
  // Some mail programs open the header's address instead. So do scanners, so this changes nothing.
  endpoint({
    ...{ ...LINK, method: 'get' },
    handle: async (req) => {
      const action = orNotFound(LINK_ACTIONS.find((each) => each === routeParam(req, 'action')))
      const Location = linkPath(action, encodeURIComponent(routeParam(req, 'token')))
      return new Response(null, { status: 303, headers: { Location } })
    },
  }),
  staffList('/staff/stock-alerts', listWaiting),
  staffList('/staff/unfinished-purchases', listUnfinished),
  staffList('/staff/subscribers', listSubscribers),
  endpoint({
    method: 'get',
    path: '/staff/subscriber-export',
    access: 'sales',
    handle: exportSubscribers,
  }),
]
