import { endpoint } from '../../../platform/http/endpoint'
import { readBody, readQuery } from '../../../platform/http/request-input'
import { labelsSchema, labelVariants } from './label-variants'
import { listReorders, reorderQuerySchema } from './rank-reorders'
import { countSchema, countShelf, receiptSchema, receiveGoods } from './receive-and-count'

export const stockroomEndpoints = [
  endpoint({
    method: 'post',
    path: '/staff/stockroom/receipts',
    access: 'catalog',
    handle: async (req) => receiveGoods(req, await readBody(req, receiptSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/stockroom/counts',
    access: 'catalog',
    handle: async (req) => countShelf(req, await readBody(req, countSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/stockroom/labels',
    access: 'catalog',
    handle: async (req) => labelVariants(req, await readBody(req, labelsSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/stockroom/reorder',
    access: 'catalog',
    handle: (req) => listReorders(req, readQuery(req, reorderQuerySchema)),
  }),
]
