import type { Sale } from '@vitrina/shared/counter/sale-schema'
import { translate } from '@vitrina/shared/messages/translate'
import type { PayloadRequest } from 'payload'
import { invalidField } from '../../lib/refusal'
import type { Order } from '../../payload-types'
import { findCustomer } from '../customers/stored-customer'
import { ensureCustomer } from '../people/ensure-customer'

export async function identifyBuyer(
  req: PayloadRequest,
  { customerId, customer, locale }: Sale,
): Promise<Pick<Order, 'customer' | 'buyer'>> {
  if (customerId) {
    const known = await findCustomer(req, customerId)
    if (!known) throw invalidField('customerId', 'sale.customerGone')
    const { name, email, phone } = known
    return { customer: customerId, buyer: { name, email, phone } }
  }
  if (customer) return { customer: await ensureCustomer(req, customer), buyer: customer }
  return { buyer: { name: translate(locale, 'sale.walkIn') } }
}
