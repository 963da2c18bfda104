import { counterQuoteSchema } from '@vitrina/shared/sales/counter-schemas'
import { endpoint } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { readBody, readQuery } from '../../../platform/http/request-input'
import { counterProductQuerySchema, listCounterProducts } from './list-counter-products'
import { quoteCounterSale } from './price-counter-sale'
import { counterSaleSchema, recordCounterSale } from './sell-at-counter'

export const counterEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/sales/products',
    access: 'sales',
    handle: (req) =>
      listCounterProducts(req, readQuery(req, counterProductQuerySchema), languageOf(req)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/sales/quote',
    access: 'sales',
    handle: async (req) => quoteCounterSale(req, await readBody(req, counterQuoteSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/sales',
    access: 'sales',
    keepsOwnKey: true,
    handle: async (req) => {
      const { order, repeated } = await recordCounterSale(
        req,
        await readBody(req, counterSaleSchema),
      )
      return Response.json(order, { status: repeated ? 200 : 201 })
    },
  }),
]
