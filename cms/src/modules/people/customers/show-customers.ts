import { tidyAddress } from '@vitrina/shared/people/customer-address'
import type {
  CustomerList,
  CustomerRow,
  CustomerTotals,
  CustomerView,
} from '@vitrina/shared/people/customer-views'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Id, Stored } from '../../../platform/database/ids'
import { pagingSchema } from '../../../platform/database/paging'
import { orNotFound } from '../../../platform/http/refusal'
import { registered } from '../../../platform/registry/module'
import { consentOf, findCustomer, searchCustomers, type StoredCustomer } from '../store/customers'

declare module '../../../platform/registry/module' {
  interface Module {
    /** What each of these customers has bought, by id. One who has bought nothing is absent. */
    customerTotals?: ((
      req: PayloadRequest,
      customers: Id[],
    ) => Promise<Map<string, CustomerTotals>>)[]
  }
}

const NO_ORDERS: CustomerTotals = { orders: 0, spent: 0, undelivered: 0, lastOrderAt: null }

export const customerQuerySchema = pagingSchema.extend({ q: z.string().default('') })

export async function customerRows(
  req: PayloadRequest,
  found: Stored<StoredCustomer>[],
): Promise<CustomerRow[]> {
  const [totalsOf] = registered(req.payload, 'customerTotals')
  const totals = await totalsOf?.(
    req,
    found.map(({ _id }) => _id),
  )
  return found.map(({ _id, name, email = null, phone }) => {
    const id = String(_id)
    return { id, name, email, phone: phone || null, ...(totals?.get(id) ?? NO_ORDERS) }
  })
}

export async function listCustomers(
  req: PayloadRequest,
  query: z.infer<typeof customerQuerySchema>,
): Promise<CustomerList> {
  const found = await searchCustomers(req.payload, query.q, query)
  return { ...found, items: await customerRows(req, found.items) }
}

export async function showCustomer(req: PayloadRequest, id: string): Promise<CustomerView> {
  const customer = orNotFound(await findCustomer(req, id))
  const [row] = await customerRows(req, [customer])
  const consent = consentOf(customer)
  return {
    ...orNotFound(row),
    notes: customer.notes ?? '',
    since: customer.createdAt.toISOString(),
    addresses: (customer.addresses ?? []).map((each) => ({ id: each.id, ...tidyAddress(each) })),
    marketing: consent && { ...consent, at: consent.at.toISOString() },
  }
}
