import { layout, route, type RouteConfig, type RouteConfigEntry } from '@react-router/dev/routes'
import { adminRoutes } from './admin/routes'

/** Each page's path, and its file in routes/. */
const SHOP_PAGES = {
  '': 'home',
  '/products': 'catalog',
  '/products/:id': 'product',
  '/cart': 'cart',
  '/checkout': 'checkout',
  '/orders/:token': 'order',
}

function shopRoutes(prefix: string): RouteConfigEntry[] {
  return Object.entries(SHOP_PAGES).map(([path, name]) =>
    route(prefix + path || '/', `routes/${name}.tsx`, { id: `${prefix}/${name}` }),
  )
}

export default [
  layout('routes/shop.tsx', [
    ...['', '/es', '/en'].flatMap(shopRoutes),
    route('*', 'routes/not-found.tsx'),
  ]),
  ...adminRoutes,
] satisfies RouteConfig
