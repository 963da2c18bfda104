import { layout, route, type RouteConfig, type RouteConfigEntry } from '@react-router/dev/routes'
import { adminRoutes } from './admin/routes'
import { SHOP_PAGES } from './shop-pages'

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
  route('/robots.txt', 'routes/robots.ts'),
  route('/sitemap.xml', 'routes/sitemap.ts'),
  route('/es/feed.xml', 'routes/feed.ts', { id: '/es/feed' }),
  route('/en/feed.xml', 'routes/feed.ts', { id: '/en/feed' }),
  route('/share.jpg', 'routes/shop-picture.ts'),
  ...adminRoutes,
] satisfies RouteConfig
