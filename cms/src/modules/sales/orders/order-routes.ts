import type { Permission } from '@vitrina/shared/people/roles'
import type { Endpoint, PayloadRequest } from 'payload'
import type { z } from 'zod'
import type { Order } from '../../../payload-types'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { findOrderByToken } from './find-order'
import { withOrder } from './move-order'
import { orderView } from './show-order'
import { staffOrderView } from './show-staff-order'

type Act<Schema extends z.ZodType> = (
  req: PayloadRequest,
  order: Order,
  input: z.output<Schema>,
) => Promise<Order>

export const numberOf = (req: PayloadRequest): number => Number(routeParam(req, 'number'))

/** What staff do to an order. With a name it is a `POST`, and without one a `PATCH` of the order. */
export function action<Schema extends z.ZodType>(
  name: string | null,
  schema: Schema,
  act: Act<Schema>,
  access: Permission = 'sales',
): Endpoint {
  return endpoint({
    method: name ? 'post' : 'patch',
    path: `/staff/orders/:number${name ? `/${name}` : ''}`,
    access,
    handle: async (req) => {
      const input = await readBody(req, schema)
      const order = await withOrder(req, numberOf(req), (req, order) => act(req, order, input))
      return staffOrderView(req, order)
    },
  })
}

/** The order of the route's token, for a request that may write to the shop. */
export async function buyersOrder(req: PayloadRequest): Promise<Order> {
  const order = await findOrderByToken(req, routeParam(req, 'token'))
  await rateLimit(req, 'orderRequest')
  await rateLimit(req, 'orderRequest', order.token)
  return order
}

/** What a buyer does to her order. */
export function buyerAction<Schema extends z.ZodType>(
  name: string,
  schema: Schema,
  act: Act<Schema>,
): Endpoint {
  return endpoint({
    method: 'post',
    path: `/shop/orders/:token/${name}`,
    access: 'anyone',
    handle: async (req) => {
      const input = await readBody(req, schema)
      const { number } = await buyersOrder(req)
      return orderView(req, await withOrder(req, number, (req, order) => act(req, order, input)))
    },
  })
}
