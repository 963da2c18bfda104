import type { CollectionConfig, Endpoint, GlobalConfig } from 'payload'
import { categories } from './collections/categories'
import { customers } from './collections/customers'
import { discounts } from './collections/discounts'
import { media } from './collections/media'
import { optionValues } from './collections/option-values'
import { options } from './collections/options'
import { orders } from './collections/orders'
import { products } from './collections/products'
import { stockLevels } from './collections/stock-levels'
import { stockMovements } from './collections/stock-movements'
import { users } from './collections/users'
import { pages } from './collections/pages'
import { posts } from './collections/posts'
import { wording } from './collections/wording'
import { exportEndpoints } from './features/exports/endpoints'
import { importEndpoints } from './features/imports/endpoints'
import { exchangeEndpoints } from './features/exchange/endpoints'
import { translationEndpoints } from './features/translations/endpoints'
import { wordingEndpoints } from './features/wording/endpoints'
import { sizeGuides } from './collections/size-guides'
import { messages } from './collections/messages'
import { reviews } from './collections/reviews'
import { accounts } from './collections/accounts'
import { mailbox } from './collections/mailbox'
import { catalogEndpoints } from './features/catalog/endpoints'
import { changeEndpoints } from './features/changes/endpoints'
import { contentEndpoints } from './features/content/endpoints'
import { accountEndpoints } from './features/accounts/endpoints'
import { reviewEndpoints } from './features/reviews/endpoints'
import { messageEndpoints } from './features/messages/endpoints'
import { emailEndpoints } from './features/email/endpoints'
import { discoveryEndpoints } from './features/discovery/endpoints'
import { activityEndpoints } from './features/activity/endpoints'
import { dashboardEndpoints } from './features/dashboard/endpoints'
import { customerEndpoints } from './features/customers/endpoints'
import { teamEndpoints } from './features/team/endpoints'
import { twoFactorEndpoints } from './features/two-factor/endpoints'
import { counterEndpoints } from './features/counter/endpoints'
import { demoEndpoints } from './features/demo/endpoints'
import { mediaEndpoints } from './features/media/endpoints'
import { healthEndpoints } from './features/health/endpoints'
import { notificationEndpoints } from './features/notifications/endpoints'
import { orderEndpoints } from './features/orders/endpoints'
import { paymentEndpoints } from './features/payments/endpoints'
import { settingsEndpoints } from './features/settings/endpoints'
import { stockEndpoints } from './features/stock/endpoints'
import { about } from './globals/about'
import { footer } from './globals/footer'
import { home } from './globals/home'
import { settings } from './globals/settings'

// Whatever joins these lists also needs its row in tests/api/access-table.ts.

export const collections: CollectionConfig[] = [
  products,
  categories,
  options,
  optionValues,
  stockLevels,
  stockMovements,
  orders,
  customers,
  discounts,
  media,
  users,
  mailbox,
  accounts,
  reviews,
  messages,
  sizeGuides,
  pages,
  posts,
  wording,
]

export const globals: GlobalConfig[] = [home, about, footer, settings]

export const endpoints: Endpoint[] = [
  ...catalogEndpoints,
  ...changeEndpoints,
  ...contentEndpoints,
  ...healthEndpoints,
  ...notificationEndpoints,
  ...orderEndpoints,
  ...paymentEndpoints,
  ...settingsEndpoints,
  ...stockEndpoints,
  ...mediaEndpoints,
  ...demoEndpoints,
  ...counterEndpoints,
  ...twoFactorEndpoints,
  ...teamEndpoints,
  ...customerEndpoints,
  ...dashboardEndpoints,
  ...activityEndpoints,
  ...discoveryEndpoints,
  ...emailEndpoints,
  ...messageEndpoints,
  ...reviewEndpoints,
  ...accountEndpoints,
  ...wordingEndpoints,
  ...translationEndpoints,
  ...exchangeEndpoints,
  ...importEndpoints,
  ...exportEndpoints,
]
