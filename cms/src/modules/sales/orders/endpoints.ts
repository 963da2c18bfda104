import { pagingSchema } from '../../../platform/database/paging'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { orderFilterSchema } from '../store/order-lists'
import { exportOrders } from './export-orders'
import { findOrderByNumber, findOrderByToken } from './find-order'
import {
  batchQuerySchema,
  listOwnOrders,
  listOwnUnpaid,
  listStaffOrders,
  orderQuerySchema,
  showBatch,
  tokensSchema,
} from './list-orders'
import { orderActions } from './order-actions'
import { streamOrderEvents } from './order-events'
import { numberOf } from './order-routes'
import { orderView } from './show-order'
import { staffOrderView } from './show-staff-order'

export const orderEndpoints = [
  endpoint({
    method: 'get',
    path: '/shop/account/orders',
    access: 'signedIn',
    handle: (req) => listOwnOrders(req, readQuery(req, pagingSchema)),
  }),
  // A POST, so that the tokens are in no address.
  endpoint({
    method: 'post',
    path: '/shop/unpaid-orders',
    access: 'anyone',
    handle: async (req) => listOwnUnpaid(req, (await readBody(req, tokensSchema)).tokens),
  }),
  endpoint({
    method: 'get',
    path: '/shop/orders/:token',
    access: 'anyone',
    handle: async (req) => orderView(req, await findOrderByToken(req, routeParam(req, 'token'))),
  }),
  endpoint({
    method: 'get',
    path: '/shop/orders/:token/events',
    access: 'anyone',
    handle: (req) => streamOrderEvents(req, routeParam(req, 'token')),
  }),
  endpoint({
    method: 'get',
    path: '/staff/orders',
    access: 'sales',
    handle: (req) => listStaffOrders(req, readQuery(req, orderQuerySchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/order-batch',
    access: 'sales',
    handle: (req) => showBatch(req, readQuery(req, batchQuerySchema).numbers),
  }),
  endpoint({
    method: 'get',
    path: '/staff/order-export',
    access: 'sales',
    handle: (req) => exportOrders(req, readQuery(req, orderFilterSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/orders/:number',
    access: 'sales',
    handle: async (req) => staffOrderView(req, await findOrderByNumber(req, numberOf(req))),
  }),
  ...orderActions,
]
