import { endpoint } from '../../lib/endpoint'
import { publicEndpoint, showsNoStock } from '../../lib/public-endpoint'
import { pagingSchema } from '../../lib/paging'
import { readQuery, routeParam } from '../../lib/request-input'
import { listPosts } from './list-posts'
import { showAbout } from './show-about'
import { showHome } from './show-home'
import { previewPage, showPage } from './show-page'
import { previewPost, showPost } from './show-post'
import { showSizeGuide } from './show-size-guide'

export const contentEndpoints = [
  publicEndpoint({ path: '/shop/home', tags: showsNoStock, handle: showHome }),
  publicEndpoint({ path: '/shop/about', tags: showsNoStock, handle: showAbout }),
  publicEndpoint({
    path: '/shop/pages/:slug',
    handle: (req) => showPage(req, routeParam(req, 'slug')),
  }),
  publicEndpoint({
    path: '/shop/posts',
    tags: showsNoStock,
    handle: (req) => listPosts(req, readQuery(req, pagingSchema)),
  }),
  publicEndpoint({
    path: '/shop/posts/:slug',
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
  publicEndpoint({
    path: '/shop/categories/:slug/size-guide',
    tags: showsNoStock,
    handle: (req) => showSizeGuide(req, routeParam(req, 'slug')),
  }),
]
