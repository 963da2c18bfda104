import { publicEndpoint, showsNoStock } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { readQuery, routeParam } from '../../../platform/http/request-input'
import { catalogQuerySchema, listFilters, listProducts, listTags } from './list-products'
import { productTags, showProduct } from './show-product'
import { showSizeGuide } from './show-size-guide'

export const browsingEndpoints = [
  publicEndpoint({
    path: '/shop/products',
    tags: listTags,
    handle: (req) => listProducts(req.payload, readQuery(req, catalogQuerySchema), languageOf(req)),
  }),
  publicEndpoint({
    path: '/shop/products/:id',
    tags: productTags,
    handle: (req) => showProduct(req, Number(routeParam(req, 'id')), languageOf(req)),
  }),
  publicEndpoint({
    path: '/shop/filters',
    tags: showsNoStock,
    handle: (req) => listFilters(req.payload, readQuery(req, catalogQuerySchema), languageOf(req)),
  }),
  publicEndpoint({
    path: '/shop/categories/:slug/size-guide',
    tags: showsNoStock,
    handle: (req) => showSizeGuide(req, routeParam(req, 'slug')),
  }),
]
