import type { Locale } from '../i18n/locales'
import { adminFrameMessages } from './admin/frame'
import { adminImportsMessages } from './admin/imports'
import { adminOrdersMessages } from './admin/orders'
import { adminProductsMessages } from './admin/products'
import { adminTermMessages } from './admin/terms'
import { validationMessages } from './cms/validation'
import { cartMessages } from './shop/cart'
import { catalogMessages } from './shop/catalog'
import { checkoutMessages } from './shop/checkout'
import { commonMessages } from './shop/common'
import { errorMessages } from './shop/errors'
import { fieldMessages } from './shop/fields'
import { homeMessages } from './shop/home'
import { layoutMessages } from './shop/layout'
import { orderMessages } from './shop/order'
import { orderTermMessages } from './shop/order-terms'
import { productMessages } from './shop/product'
import { refusalMessages } from './shop/refusals'

// These hold both languages, so only servers import them: a browser gets one, from a loader.

export type Catalog = Record<string, Record<Locale, string>>

export const shopCatalog = {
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
  ...productMessages,
  ...refusalMessages,
} satisfies Catalog

export const adminCatalog = {
  ...adminFrameMessages,
  ...adminImportsMessages,
  ...adminOrdersMessages,
  ...adminProductsMessages,
  ...adminTermMessages,
} satisfies Catalog

/** What only the CMS says. */
export const cmsCatalog = {
  ...validationMessages,
} satisfies Catalog

export type MessageId = keyof (typeof shopCatalog & typeof adminCatalog & typeof cmsCatalog)

export function messagesIn(locale: Locale, catalog: Catalog): Record<string, string> {
  return Object.fromEntries(Object.entries(catalog).map(([id, texts]) => [id, texts[locale]]))
}
