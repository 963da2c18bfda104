import { endpoint } from '../../lib/endpoint'
import { routeParam } from '../../lib/request-input'
import { showAbout } from './show-about'
import { showHome } from './show-home'
import { showPage } from './show-page'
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
    path: '/shop/categories/:slug/size-guide',
    access: 'anyone',
    handle: (req) => showSizeGuide(req, routeParam(req, 'slug')),
  }),
]
