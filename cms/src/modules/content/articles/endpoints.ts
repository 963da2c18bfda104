import { pagingSchema } from '../../../platform/database/paging'
import { endpoint, publicEndpoint, noFurtherTags } from '../../../platform/http/endpoint'
import { readQuery, routeParam } from '../../../platform/http/request-input'
import { listPosts, previewPage, previewPost, showPage, showPost } from './show-articles'

export const articleEndpoints = [
  publicEndpoint({
    path: '/shop/pages/:slug',
    tags: noFurtherTags,
    handle: (req) => showPage(req, routeParam(req, 'slug')),
  }),
  publicEndpoint({
    path: '/shop/posts',
    tags: noFurtherTags,
    handle: (req) => listPosts(req, readQuery(req, pagingSchema)),
  }),
  publicEndpoint({
    path: '/shop/posts/:slug',
    tags: noFurtherTags,
    handle: (req) => showPost(req, routeParam(req, 'slug')),
  }),
  endpoint({
    method: 'get',
    path: '/staff/previews/pages/:id',
    access: 'backOffice',
    handle: (req) => previewPage(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'get',
    path: '/staff/previews/posts/:id',
    access: 'backOffice',
    handle: (req) => previewPost(req, routeParam(req, 'id')),
  }),
]
