import { bulkChangeSchema } from '@vitrina/shared/catalog/bulk-change'
import { productChangesSchema } from '@vitrina/shared/catalog/product-schemas'
import { endpoint } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { rebuildListings } from '../listings/refresh-listings'
import { changeProducts } from './change-products'
import { duplicateProduct } from './duplicate-product'
import { listProductNumbers, listStaffProducts, staffQuerySchema } from './list-staff-products'
import { saveProduct } from './save-product'
import { showStaffProduct } from './show-staff-product'

export const productEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/products',
    access: 'catalog',
    handle: (req) => listStaffProducts(req, readQuery(req, staffQuerySchema), languageOf(req)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/product-ids',
    access: 'catalog',
    handle: (req) => listProductNumbers(req, readQuery(req, staffQuerySchema), languageOf(req)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/products/:id',
    access: 'catalog',
    handle: (req) => showStaffProduct(req, Number(routeParam(req, 'id'))),
  }),
  endpoint({
    method: 'post',
    path: '/staff/products',
    access: 'catalog',
    handle: async (req) => {
      const number = await saveProduct(req, await readBody(req, productChangesSchema))
      return Response.json(await showStaffProduct(req, number), { status: 201 })
    },
  }),
  endpoint({
    method: 'patch',
    path: '/staff/products/:id',
    access: 'catalog',
    handle: async (req) => {
      const number = Number(routeParam(req, 'id'))
      await saveProduct(req, await readBody(req, productChangesSchema), { number })
      return showStaffProduct(req, number)
    },
  }),
  endpoint({
    method: 'patch',
    path: '/staff/products',
    access: 'catalog',
    handle: async (req) => ({
      count: await changeProducts(req, await readBody(req, bulkChangeSchema)),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/staff/products/:id/duplicate',
    access: 'catalog',
    handle: async (req) => {
      const number = await duplicateProduct(req, Number(routeParam(req, 'id')))
      return Response.json(await showStaffProduct(req, number), { status: 201 })
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/listings/rebuild',
    access: 'settings',
    handle: async (req) => ({ count: await rebuildListings(req) }),
  }),
]
