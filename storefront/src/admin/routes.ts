import { index, layout, route, type RouteConfigEntry } from '@react-router/dev/routes'

export const adminRoutes: RouteConfigEntry[] = [
  layout('admin/routes/admin.tsx', [
    route('admin/login', 'admin/routes/login.tsx'),
    route('admin', 'admin/routes/signed-in.tsx', [
      index('admin/routes/home.ts'),
      route('products', 'admin/routes/products.tsx'),
      route('orders', 'admin/routes/orders.tsx'),
      route('mailbox', 'admin/routes/mailbox.tsx'),
    ]),
  ]),
]
