import { z } from 'zod'
import { customerIdSchema, newCustomerSchema } from '../customers/customer-schemas'
import { needsAddress } from '../orders/delivery'
import { orderRequestSchema } from '../orders/order-schemas'
import { invalid } from '../refusals/field-schemas'
import { TENDERS } from './tenders'

const { customer: _customer, payment: _payment, ...orderFields } = orderRequestSchema.shape

/** The body of `POST /api/staff/sales`, sent with an `Idempotency-Key` header. */
export const saleSchema = z
  .object({
    ...orderFields,
    /** Someone the shop knows, or else `customer` for someone new, or neither. */
    customerId: customerIdSchema.nullish(),
    customer: newCustomerSchema.nullish(),
    tender: z.enum(TENDERS, invalid('choice')),
    paid: z.boolean(invalid('choice')),
    handedOver: z.boolean(invalid('choice')),
  })
  // An unpaid order expires and restocks, so its goods must still be in the shop.
  .refine((sale) => !sale.handedOver || (sale.paid && !needsAddress(sale.delivery)), {
    path: ['handedOver'],
    error: 'sale.handOverRule',
  })
  .refine((sale) => !needsAddress(sale.delivery) || sale.address, {
    path: ['address'],
    ...invalid('required'),
  })
  .refine((sale) => !needsAddress(sale.delivery) || sale.customerId || sale.customer, {
    path: ['customer', 'name'],
    ...invalid('required'),
  })
export type Sale = z.infer<typeof saleSchema>
