import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import { publicEndpoint, noFurtherTags } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { readQuery, routeParam } from '../../../platform/http/request-input'
import {
  catalogQuerySchema,
  filterTags,
  listFilters,
  listProducts,
  listTags,
} from './list-products'
import { productTags, showProduct } from './show-product'
import { showSizeGuide } from './show-size-guide'

export const browsingEndpoints = [
  publicEndpoint({
    path: '/shop/products',
    tags: (list: ProductList, req) =>
      listTags(list, readQuery(req, catalogQuerySchema), languageOf(req)),
    handle: (req) => listProducts(req, readQuery(req, catalogQuerySchema), languageOf(req)),
  }),
  publicEndpoint({
    path: '/shop/products/:id',
    tags: productTags,
    handle: (req) => showProduct(req, routeParam(req, 'id'), languageOf(req)),
  }),
  publicEndpoint({
    path: '/shop/filters',
    tags: (_, req) => filterTags(readQuery(req, catalogQuerySchema)),
    handle: (req) => listFilters(req, readQuery(req, catalogQuerySchema), languageOf(req)),
  }),
  publicEndpoint({
    path: '/shop/categories/:slug/size-guide',
    tags: noFurtherTags,
    handle: (req) => showSizeGuide(req, routeParam(req, 'slug')),
  }),
]
