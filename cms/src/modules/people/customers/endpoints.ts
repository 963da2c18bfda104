import type { PayloadRequest } from 'payload'
import { endpoint } from '../../../platform/http/endpoint'
import { orNotFound } from '../../../platform/http/refusal'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { downloadCustomerData, eraseCustomer } from '../privacy/download-and-erase'
import { findCustomer } from '../store/customers'
import { customerChangesSchema } from './customer-schemas'
import { customerQuerySchema, listCustomers, showCustomer } from './show-customers'

async function customerInPath(req: PayloadRequest): Promise<string> {
  const id = routeParam(req, 'id')
  orNotFound(await findCustomer(req, id))
  return id
}

export const customerEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/customers',
    access: 'sales',
    handle: (req) => listCustomers(req, readQuery(req, customerQuerySchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/customers/:id',
    access: 'sales',
    handle: (req) => showCustomer(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'put',
    path: '/staff/customers/:id',
    access: 'sales',
    handle: async (req) => {
      const id = await customerInPath(req)
      const data = await readBody(req, customerChangesSchema)
      await req.payload.update({ collection: 'customers', id, data, req })
      return showCustomer(req, id)
    },
  }),
  endpoint({
    method: 'get',
    path: '/staff/customers/:id/data',
    access: 'sales',
    handle: (req) => downloadCustomerData(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'delete',
    path: '/staff/customers/:id',
    access: 'sales',
    handle: async (req) => {
      await eraseCustomer(req, routeParam(req, 'id'))
      return new Response(null, { status: 204 })
    },
  }),
]
