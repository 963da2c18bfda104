import { stockAdjustmentSchema } from '@vitrina/shared/stock/stock-schemas'
import { endpoint } from '../../lib/endpoint'
import { readBody, routeParam } from '../../lib/request-input'
import { adjustStock } from './adjust-stock'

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
]
