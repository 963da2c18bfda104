import { adminActivityMessages } from './admin/activity'
import { adminAppMessages } from './admin/app'
import { adminAudienceMessages } from './admin/audience'
import { adminBrandMessages } from './admin/brand'
import { adminCategoriesMessages } from './admin/categories'
import { adminCollectionsMessages } from './admin/collections'
import { adminConnectionMessages } from './admin/connections'
import { adminCounterMessages } from './admin/counter'
import { adminCustomerImportMessages } from './admin/customer-import'
import { adminCustomersMessages } from './admin/customers'
import { adminDashboardMessages } from './admin/dashboard'
import { adminDiscountsMessages } from './admin/discounts'
import { adminFrameMessages } from './admin/frame'
import { adminGiftCardMessages } from './admin/gift-cards'
import { adminReportMessages } from './admin/reports'
import { adminStockroomMessages } from './admin/stockroom'
import { adminTillMessages } from './admin/till'
import { adminHandOverMessages } from './admin/hand-over'
import { adminImportChecksMessages } from './admin/import-checks'
import { adminImportProgressMessages } from './admin/import-progress'
import { adminImportScreenMessages } from './admin/import-screen'
import { adminImportsMessages } from './admin/imports'
import { adminInboxMessages } from './admin/inbox'
import { adminLinksMessages } from './admin/links'
import { adminMailboxMessages } from './admin/mailbox'
import { adminOrderChangeMessages } from './admin/order-changes'
import { adminOrdersMessages } from './admin/orders'
import { adminPaymentDoubtMessages } from './admin/payment-doubts'
import { adminProductExportMessages } from './admin/product-export'
import { adminProductFormMessages } from './admin/product-form'
import { adminProductsMessages } from './admin/products'
import { adminSecurityMessages } from './admin/security'
import { adminSettingsMessages } from './admin/settings'
import { adminShippingMessages } from './admin/shipping'
import { adminSourcesMessages } from './admin/sources'
import { adminStockMessages } from './admin/stock'
import { adminTeamMessages } from './admin/team'
import { adminTermMessages } from './admin/terms'
import { addressMessages } from './cms/addresses'
import { customerProblemMessages } from './cms/customer-problems'
import { deskMessages } from './cms/desk'
import { importingMessages } from './cms/importing'
import { menuMessages } from './cms/menus'
import { orderProblemMessages } from './cms/order-problems'
import { panelMessages } from './cms/panel'
import { publishingMessages } from './cms/publishing'
import { sectionMessages } from './cms/sections'
import { cmsSettingsMessages } from './cms/settings'
import { translationFileMessages } from './cms/translation-files'
import { validationMessages } from './cms/validation'
import { accountEmailMessages } from './email/account'
import { audienceEmailMessages } from './email/audience'
import { contactEmailMessages } from './email/contact'
import { emailLayoutMessages } from './email/layout'
import { noticeEmailMessages } from './email/notices'
import { orderEmailMessages } from './email/order'
import { orderChangeEmailMessages } from './email/order-changes'
import { ticketMessages } from './email/ticket'
import { whatsAppMessages } from './email/whatsapp'
import type { Locale } from './locales'
import { accountMessages } from './shop/account'
import { blogMessages } from './shop/blog'
import { cartMessages } from './shop/cart'
import { catalogMessages } from './shop/catalog'
import { checkoutMessages } from './shop/checkout'
import { commonMessages } from './shop/common'
import { consentMessages } from './shop/consent'
import { contactMessages } from './shop/contact'
import { contentMessages } from './shop/content'
import { emailLinkMessages } from './shop/email-links'
import { errorMessages } from './shop/errors'
import { fieldMessages } from './shop/fields'
import { homeMessages } from './shop/home'
import { layoutMessages } from './shop/layout'
import { orderMessages } from './shop/order'
import { orderPageMessages } from './shop/order-page'
import { orderTermMessages } from './shop/order-terms'
import { paymentMethodMessages } from './shop/payment-methods'
import { productMessages } from './shop/product'
import { promotionMessages } from './shop/promotions'
import { refusalMessages } from './shop/refusals'
import { reviewMessages } from './shop/reviews'
import { searchMessages } from './shop/search'
import { shippingMessages } from './shop/shipping'
import { signInMessages } from './shop/sign-in'
import { subscribingMessages } from './shop/subscribing'
import { wishlistMessages } from './shop/wishlist'

// These hold both languages, so only servers import them: a browser gets one, from a loader.

export type Catalog = Record<string, Record<Locale, string>>

/** Every page downloads these. */
export const everyPageCatalog = {
  ...cartMessages,
  ...catalogMessages,
  ...checkoutMessages,
  ...commonMessages,
  ...errorMessages,
  ...fieldMessages,
  ...homeMessages,
  ...layoutMessages,
  ...orderMessages,
  ...orderTermMessages,
  ...paymentMethodMessages,
  ...productMessages,
  ...refusalMessages,
  ...reviewMessages,
  ...accountMessages,
  ...wishlistMessages,
  ...searchMessages,
  ...contactMessages,
  ...contentMessages,
  ...blogMessages,
  ...consentMessages,
  ...shippingMessages,
  ...subscribingMessages,
} satisfies Catalog

/** The loaders of an order's pages, and of /admin, send these. */
export const orderPageCatalog = orderPageMessages satisfies Catalog

/** The loader of the page that an email's link opens sends these. */
export const emailLinkCatalog = emailLinkMessages satisfies Catalog

/** The CMS writes these into a quote, and /admin's loader sends them. */
export const promotionCatalog = promotionMessages satisfies Catalog

/** The loaders of the account's page, and of /admin, send these. */
export const signInCatalog = signInMessages satisfies Catalog

export const shopCatalog = {
  ...everyPageCatalog,
  ...orderPageCatalog,
  ...promotionCatalog,
  ...emailLinkCatalog,
  ...signInCatalog,
} satisfies Catalog

export const adminCatalog = {
  ...adminFrameMessages,
  ...adminAppMessages,
  ...adminImportsMessages,
  ...adminImportScreenMessages,
  ...adminOrdersMessages,
  ...adminPaymentDoubtMessages,
  ...adminProductExportMessages,
  ...adminProductFormMessages,
  ...adminImportChecksMessages,
  ...adminImportProgressMessages,
  ...adminProductsMessages,
  ...adminCategoriesMessages,
  ...adminTermMessages,
  ...adminActivityMessages,
  ...adminStockMessages,
  ...adminCounterMessages,
  ...adminSecurityMessages,
  ...adminTeamMessages,
  ...adminSettingsMessages,
  ...adminConnectionMessages,
  ...adminDiscountsMessages,
  ...adminInboxMessages,
  ...adminCustomersMessages,
  ...adminCustomerImportMessages,
  ...adminDashboardMessages,
  ...adminMailboxMessages,
  ...adminBrandMessages,
  ...adminCollectionsMessages,
  ...adminLinksMessages,
  ...adminSourcesMessages,
  ...adminShippingMessages,
  ...adminHandOverMessages,
  ...adminOrderChangeMessages,
  ...adminGiftCardMessages,
  ...adminReportMessages,
  ...adminStockroomMessages,
  ...adminTillMessages,
  ...adminAudienceMessages,
} satisfies Catalog

export const emailCatalog = {
  ...orderEmailMessages,
  ...orderChangeEmailMessages,
  ...noticeEmailMessages,
  ...contactEmailMessages,
  ...accountEmailMessages,
  ...emailLayoutMessages,
  ...whatsAppMessages,
  ...ticketMessages,
  ...audienceEmailMessages,
} satisfies Catalog

/** What only the CMS says. */
export const cmsCatalog = {
  ...validationMessages,
  ...importingMessages,
  ...customerProblemMessages,
  ...deskMessages,
  ...translationFileMessages,
  ...panelMessages,
  ...publishingMessages,
  ...cmsSettingsMessages,
  ...emailCatalog,
  ...sectionMessages,
  ...addressMessages,
  ...menuMessages,
  ...orderProblemMessages,
} satisfies Catalog

export type MessageId = keyof (typeof shopCatalog & typeof adminCatalog & typeof cmsCatalog)

export function messagesIn(locale: Locale, catalog: Catalog): Record<string, string> {
  return Object.fromEntries(Object.entries(catalog).map(([id, texts]) => [id, texts[locale]]))
}
