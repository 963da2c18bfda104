import { index, layout, route, type RouteConfigEntry } from '@react-router/dev/routes'

export const adminRoutes: RouteConfigEntry[] = [
  layout('admin/routes/admin.tsx', [
    route('admin/login', 'admin/routes/login.tsx'),
    route('admin', 'admin/routes/signed-in.tsx', [
      index('admin/routes/dashboard.tsx'),
      route('products', 'admin/routes/products.tsx'),
      route('products/categories', 'admin/routes/categories.tsx'),
      route('products/collections', 'admin/routes/collections.tsx'),
      route('products/import', 'admin/routes/product-import.tsx'),
      route('orders', 'admin/routes/orders.tsx'),
      route('orders/print', 'admin/routes/print-orders.tsx'),
      route('orders/:number', 'admin/routes/order.tsx'),
      route('orders/:number/slip', 'admin/routes/packing-slip.tsx'),
      route('sale', 'admin/routes/counter.tsx'),
      route('gift-cards', 'admin/routes/gift-cards.tsx'),
      route('customers', 'admin/routes/customers.tsx'),
      route('customers/import', 'admin/routes/customer-import.tsx'),
      route('customers/:id', 'admin/routes/customer.tsx'),
      route('messages', 'admin/routes/inbox.tsx'),
      route('reviews', 'admin/routes/reviews.tsx'),
      route('discounts', 'admin/routes/discounts.tsx'),
      route('links', 'admin/routes/links.tsx'),
      route('brand', 'admin/routes/brand.tsx'),
      route('settings', 'admin/routes/settings.tsx'),
      route('team', 'admin/routes/team.tsx'),
      route('activity', 'admin/routes/activity.tsx'),
      route('security', 'admin/routes/security.tsx'),
      route('mailbox', 'admin/routes/mailbox.tsx'),
      route('failed-emails', 'admin/routes/failed-emails.tsx'),
    ]),
  ]),
]
