import type { CustomerList } from '@vitrina/shared/customers/customer-views'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { findPage } from '../../lib/find-page'
import { pagingSchema } from '../../lib/paging'
import { customerRows } from './customer-rows'
import { matchingPerson } from './matching-person'
import { customers } from './stored-customer'

export const customerQuerySchema = pagingSchema.extend({ q: z.string().default('') })

export async function listCustomers(
  req: PayloadRequest,
  query: z.infer<typeof customerQuerySchema>,
): Promise<CustomerList> {
  const conditions = matchingPerson(query.q)
  const filter = conditions.length > 0 ? { $and: conditions } : {}
  const found = await findPage(customers(req.payload), filter, { _id: -1 }, query)
  return { ...found, items: await customerRows(req, found.items) }
}
