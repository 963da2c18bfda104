import { stockAdjustmentSchema } from '@vitrina/shared/stock/stock-schemas'
import { endpoint } from '../../lib/endpoint'
import { languageOf } from '../../lib/language'
import { pagingSchema } from '../../lib/paging'
import { readBody, readQuery, routeParam } from '../../lib/request-input'
import { adjustStock } from './adjust-stock'
import { showStock } from './show-stock'

export const stockEndpoints = [
  endpoint({
    method: 'post',
    path: '/staff/stock/:variantId',
    access: 'catalog',
    handle: async (req) => {
      const adjustment = await readBody(req, stockAdjustmentSchema)
      return { stock: await adjustStock(req, routeParam(req, 'variantId'), adjustment) }
    },
  }),
  endpoint({
    method: 'get',
    path: '/staff/products/:id/stock',
    access: 'catalog',
    handle: (req) => {
      const number = Number(routeParam(req, 'id'))
      return showStock(req.payload, number, readQuery(req, pagingSchema), languageOf(req))
    },
  }),
]
