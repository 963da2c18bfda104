import { saleSchema } from '@vitrina/shared/counter/sale-schema'
import { quoteRequestSchema } from '@vitrina/shared/orders/order-schemas'
import { endpoint } from '../../lib/endpoint'
import { languageOf } from '../../lib/language'
import { readBody, readQuery } from '../../lib/request-input'
import { submissionOf } from '../orders/idempotency'
import { listSaleProducts, saleProductQuerySchema } from './list-sale-products'
import { quoteSale } from './price-sale'
import { recordSale } from './record-sale'

export const counterEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/sales/products',
    access: 'sales',
    handle: (req) =>
      listSaleProducts(req.payload, readQuery(req, saleProductQuerySchema), languageOf(req)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/sales/quote',
    access: 'sales',
    handle: async (req) => quoteSale(req, await readBody(req, quoteRequestSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/sales',
    access: 'sales',
    handle: async (req) => {
      const sale = await readBody(req, saleSchema)
      const { order, repeated } = await recordSale(req, sale, submissionOf(req, sale))
      return Response.json(order, { status: repeated ? 200 : 201 })
    },
  }),
]
