import {
  collectingSchema,
  collectionChangesSchema,
} from '@vitrina/shared/catalog/staff-collections'
import { endpoint, publicEndpoint, noFurtherTags } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { collectProducts } from './collect-products'
import { saveCollection } from './save-collection'
import { listCollections, showCollection } from './show-collections'
import { listStaffCollections, showStaffCollection } from './show-staff-collections'

export const collectionEndpoints = [
  publicEndpoint({ path: '/shop/collections', handle: listCollections }),
  publicEndpoint({
    path: '/shop/collections/:slug',
    tags: noFurtherTags,
    handle: (req) => showCollection(req, routeParam(req, 'slug')),
  }),
  endpoint({
    method: 'get',
    path: '/staff/collections',
    access: 'catalog',
    handle: listStaffCollections,
  }),
  endpoint({
    method: 'get',
    path: '/staff/collections/:id',
    access: 'catalog',
    handle: (req) => showStaffCollection(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'post',
    path: '/staff/collections',
    access: 'catalog',
    handle: async (req) => {
      const id = await saveCollection(req, await readBody(req, collectionChangesSchema))
      return Response.json(await showStaffCollection(req, id), { status: 201 })
    },
  }),
  endpoint({
    method: 'patch',
    path: '/staff/collections/:id',
    access: 'catalog',
    handle: async (req) => {
      const id = routeParam(req, 'id')
      await saveCollection(req, await readBody(req, collectionChangesSchema), { id })
      return showStaffCollection(req, id)
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/collections/:id/products',
    access: 'catalog',
    handle: async (req) =>
      collectProducts(req, routeParam(req, 'id'), await readBody(req, collectingSchema)),
  }),
]
