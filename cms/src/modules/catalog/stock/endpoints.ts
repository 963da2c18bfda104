import { stockAdjustmentSchema } from '@vitrina/shared/catalog/stock-schemas'
import { pagingSchema } from '../../../platform/database/paging'
import { endpoint } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { adjustStock } from './move-stock'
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
      return showStock(req, number, readQuery(req, pagingSchema), languageOf(req))
    },
  }),
]
