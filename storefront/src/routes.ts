import { layout, route, type RouteConfig, type RouteConfigEntry } from '@react-router/dev/routes'
import { adminRoutes } from './admin/routes/admin-routes'
import { SHOP_PAGES } from './shop/routes/shop-pages'

function shopRoutes(prefix: string): RouteConfigEntry[] {
  return Object.entries(SHOP_PAGES).map(([path, name]) =>
    route(prefix + path || '/', `shop/routes/${name}.tsx`, { id: `${prefix}/${name}` }),
  )
}

export default [
  layout('shop/routes/shop.tsx', [
    ...['', '/es', '/en'].flatMap(shopRoutes),
    route('*', 'shop/routes/not-found.tsx'),
  ]),
  route('/robots.txt', 'shop/routes/robots.ts'),
  route('/sitemap.xml', 'shop/routes/sitemap.ts'),
  route('/es/feed.xml', 'shop/routes/feed.ts', { id: '/es/feed' }),
  route('/en/feed.xml', 'shop/routes/feed.ts', { id: '/en/feed' }),
  route('/share.jpg', 'shop/routes/shop-picture.ts'),
  route('/frames/:vendor', 'shop/routes/vendor-frame.ts'),
  ...adminRoutes,
] satisfies RouteConfig
