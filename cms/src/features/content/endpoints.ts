import { endpoint } from '../../lib/endpoint'
import { pagingSchema } from '../../lib/paging'
import { readQuery, routeParam } from '../../lib/request-input'
import { listPosts } from './list-posts'
import { showAbout } from './show-about'
import { showHome } from './show-home'
import { previewPage, showPage } from './show-page'
import { previewPost, showPost } from './show-post'
import { showSizeGuide } from './show-size-guide'

export const contentEndpoints = [
  endpoint({ method: 'get', path: '/shop/home', access: 'anyone', handle: showHome }),
  endpoint({ method: 'get', path: '/shop/about', access: 'anyone', handle: showAbout }),
  endpoint({
    method: 'get',
    path: '/shop/pages/:slug',
    access: 'anyone',
    handle: (req) => showPage(req, routeParam(req, 'slug')),
  }),
  endpoint({
    method: 'get',
    path: '/shop/posts',
    access: 'anyone',
    handle: (req) => listPosts(req, readQuery(req, pagingSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/shop/posts/:slug',
    access: 'anyone',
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
  endpoint({
    method: 'get',
    path: '/shop/categories/:slug/size-guide',
    access: 'anyone',
    handle: (req) => showSizeGuide(req, routeParam(req, 'slug')),
  }),
]
