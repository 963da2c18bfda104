import {
  categoryChangesSchema,
  categoryMergeSchema,
  categoryOrderSchema,
} from '@vitrina/shared/catalog/staff-categories'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { mergeCategories } from './merge-categories'
import { orderCategories } from './order-categories'
import { saveCategory } from './save-category'
import { listCategories, showCategory } from './show-categories'

export const categoryEndpoints = [
  endpoint({ method: 'get', path: '/staff/categories', access: 'catalog', handle: listCategories }),
  endpoint({
    method: 'get',
    path: '/staff/categories/:id',
    access: 'catalog',
    handle: (req) => showCategory(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'post',
    path: '/staff/categories',
    access: 'catalog',
    handle: async (req) => {
      await saveCategory(req, await readBody(req, categoryChangesSchema))
      return Response.json(await listCategories(req), { status: 201 })
    },
  }),
  endpoint({
    method: 'patch',
    path: '/staff/categories/:id',
    access: 'catalog',
    handle: async (req) => {
      await saveCategory(req, await readBody(req, categoryChangesSchema), routeParam(req, 'id'))
      return listCategories(req)
    },
  }),
  endpoint({
    method: 'patch',
    path: '/staff/categories',
    access: 'catalog',
    handle: async (req) => {
      await orderCategories(req, (await readBody(req, categoryOrderSchema)).order)
      return listCategories(req)
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/categories/:id/merge',
    access: 'catalog',
    handle: async (req) => {
      const { into } = await readBody(req, categoryMergeSchema)
      await mergeCategories(req, { from: routeParam(req, 'id'), into })
      return listCategories(req)
    },
  }),
]
