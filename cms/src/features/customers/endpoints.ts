import { customerChangesSchema } from '@vitrina/shared/customers/customer-schemas'
import type { PayloadRequest } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { orNotFound } from '../../lib/refusal'
import { readBody, readQuery, routeParam } from '../../lib/request-input'
import { erasePerson } from '../people/erase-person'
import { gatherCustomerRecords } from '../people/gather-records'
import { customerQuerySchema, listCustomers } from './list-customers'
import { showCustomer } from './show-customer'
import { findCustomer } from './stored-customer'

async function customerInPath(req: PayloadRequest): Promise<{ id: string; email?: string }> {
  const id = routeParam(req, 'id')
  return { id, email: orNotFound(await findCustomer(req, id)).email }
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
      const { id } = await customerInPath(req)
      const data = await readBody(req, customerChangesSchema)
      await req.payload.update({ collection: 'customers', id, data, req })
      return showCustomer(req, id)
    },
  }),
  endpoint({
    method: 'get',
    path: '/staff/customers/:id/data',
    access: 'sales',
    handle: async (req) => {
      const customer = await customerInPath(req)
      return new Response(JSON.stringify(await gatherCustomerRecords(req, customer), null, 2), {
        headers: {
          'Content-Type': 'application/json; charset=utf-8',
          'Content-Disposition': `attachment; filename="customer-${customer.id}.json"`,
        },
      })
    },
  }),
  endpoint({
    method: 'delete',
    path: '/staff/customers/:id',
    access: 'sales',
    handle: async (req) => {
      await erasePerson(req, { customerId: (await customerInPath(req)).id })
      return new Response(null, { status: 204 })
    },
  }),
]
