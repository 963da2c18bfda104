import { publicEndpoint, showsNoProducts } from '../../../platform/http/endpoint'
import { routeParam } from '../../../platform/http/request-input'
import { listCollections, showCollection } from './show-collections'

export const collectionEndpoints = [
  publicEndpoint({ path: '/shop/collections', handle: listCollections }),
  publicEndpoint({
    path: '/shop/collections/:slug',
    tags: showsNoProducts,
    handle: (req) => showCollection(req, routeParam(req, 'slug')),
  }),
]
