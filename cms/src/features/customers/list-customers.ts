import type { CustomerList } from '@vitrina/shared/customers/customer-views'
import type { Payload } from 'payload'
import { z } from 'zod'
import { pageOf, pagingSchema, toSkip } from '../../lib/paging'
import { customerRows } from './customer-rows'
import { matchingPerson } from './matching-person'
import { customers } from './stored-customer'

export const customerQuerySchema = pagingSchema.extend({ q: z.string().default('') })

export async function listCustomers(
  payload: Payload,
  query: z.infer<typeof customerQuerySchema>,
): Promise<CustomerList> {
  const conditions = matchingPerson(query.q)
  const filter = conditions.length > 0 ? { $and: conditions } : {}
  const [found, total] = await Promise.all([
    customers(payload)
      .find(filter)
      .sort({ _id: -1 })
      .skip(toSkip(query))
      .limit(query.limit)
      .toArray(),
    customers(payload).countDocuments(filter),
  ])
  return pageOf(await customerRows(payload, found), total, query)
}
