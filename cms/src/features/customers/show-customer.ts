import type { CustomerView } from '@vitrina/shared/customers/customer-views'
import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../lib/refusal'
import { customerRows } from './customer-rows'
import { findCustomer } from './stored-customer'

export async function showCustomer(req: PayloadRequest, id: string): Promise<CustomerView> {
  const customer = orNotFound(await findCustomer(req, id))
  const [row] = await customerRows(req, [customer])
  return {
    ...orNotFound(row),
    notes: customer.notes ?? '',
    since: customer.createdAt.toISOString(),
  }
}
