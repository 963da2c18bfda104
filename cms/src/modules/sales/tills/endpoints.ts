import { pagingSchema } from '../../../platform/database/paging'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import {
  cashMovementSchema,
  closeTill,
  closingSchema,
  listTillPayments,
  listTills,
  moveCash,
  openingSchema,
  openTill,
} from './run-till'

export const tillEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/tills',
    access: 'sales',
    handle: (req) => listTills(req, readQuery(req, pagingSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/tills/:id/payments',
    access: 'sales',
    handle: (req) => listTillPayments(req, routeParam(req, 'id'), readQuery(req, pagingSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/tills',
    access: 'sales',
    handle: async (req) =>
      Response.json(await openTill(req, await readBody(req, openingSchema)), { status: 201 }),
  }),
  endpoint({
    method: 'post',
    path: '/staff/tills/:id/movements',
    access: 'sales',
    handle: async (req) =>
      moveCash(req, routeParam(req, 'id'), await readBody(req, cashMovementSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/tills/:id/close',
    access: 'sales',
    handle: async (req) =>
      closeTill(req, routeParam(req, 'id'), await readBody(req, closingSchema)),
  }),
]
