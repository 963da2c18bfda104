import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { orNotFound } from '../../../platform/http/refusal'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { downloadCustomerData, eraseCustomer } from '../privacy/download-and-erase'
import { findCustomer } from '../store/customers'
import {
  addressChangesSchema,
  consentSchema,
  customerChangesSchema,
  customerEditsSchema,
  customerIdSchema,
} from './customer-schemas'
import {
  addAddress,
  editAddress,
  editCustomer,
  recordConsent,
  removeAddress,
} from './edit-customer'
import { giveEmail, mergeCustomers } from './merge-customers'
import { customerQuerySchema, listCustomers, showCustomer } from './show-customers'

async function customerInPath(req: PayloadRequest): Promise<string> {
  const id = routeParam(req, 'id')
  orNotFound(await findCustomer(req, id))
  return id
}

/** Answers with the customer as the change leaves them. */
function changeRoute(
  method: Endpoint['method'],
  path: string,
  change: (req: PayloadRequest, id: string) => Promise<unknown>,
): Endpoint {
  return endpoint({
    method,
    path: `/staff/customers/:id${path}`,
    access: 'sales',
    handle: async (req) => {
      const id = await customerInPath(req)
      await change(req, id)
      return showCustomer(req, id)
    },
  })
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
  changeRoute('put', '', async (req, id) => {
    const data = await readBody(req, customerChangesSchema)
    await req.payload.update({ collection: 'customers', id, data, req })
  }),
  changeRoute('patch', '', async (req, id) =>
    editCustomer(req, id, await readBody(req, customerEditsSchema)),
  ),
  changeRoute('post', '/addresses', async (req, id) =>
    addAddress(req, id, await readBody(req, addressChangesSchema)),
  ),
  changeRoute('patch', '/addresses/:address', async (req, id) =>
    editAddress(req, id, routeParam(req, 'address'), await readBody(req, addressChangesSchema)),
  ),
  changeRoute('delete', '/addresses/:address', (req, id) =>
    removeAddress(req, id, routeParam(req, 'address')),
  ),
  changeRoute('post', '/email', async (req, id) =>
    giveEmail(req, id, (await readBody(req, z.object({ email: emailSchema }))).email),
  ),
  changeRoute('post', '/merge', async (req, id) =>
    mergeCustomers(req, id, (await readBody(req, z.object({ other: customerIdSchema }))).other),
  ),
  changeRoute('put', '/marketing', async (req, id) =>
    recordConsent(req, id, await readBody(req, consentSchema)),
  ),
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
    handle: (req) => eraseCustomer(req, routeParam(req, 'id')),
  }),
]
