import type { CategoryView } from '../catalog/catalog-views'
import type { BrandView } from '../content/brand'
import type { FooterView } from '../content/footer-view'
import type { AnnouncementView, MenusView } from '../content/menus-view'
import type { ParsedMessages } from '../i18n/parse-messages'
import type { DeliveryMethod } from '../sales/delivery'
import type { Installments } from '../sales/installments'
import type { AnalyticsIds } from '../settings/analytics-ids'

/** `GET /api/shop/site`: what every page's frame needs. Phones are E.164. */
export interface SiteView {
  name: string
  description: string
  email: string | null
  phone: string | null
  whatsapp: string | null
  address: string | null
  /** One line for each group of days. */
  hours: string
  currency: string
  taxRate: number
  timeZone: string
  demo: boolean
  /** False while email only lands in the admin's mailbox. */
  sendsEmail: boolean
  /** Null while the owner has connected no vendor. */
  analytics: AnalyticsIds | null
  /** The built-in methods' prices, for programs. Only a quote knows what a cart pays. */
  shipping: { standard: number; express: number; freeAbove: number | null }
  /** The methods on offer, each with its "3-5 business days" or the like. */
  deliveries: { method: DeliveryMethod; name: string; estimate: string }[]
  /** Whether any of them reaches every state. */
  shipsEverywhere: boolean
  /** The lowest threshold among those that do. */
  freeShipping: {
    method: DeliveryMethod
    name: string
    above: number
    upToGrams: number | null
  } | null
  /** Null while no way of paying has meses sin intereses. */
  installments: Installments | null
  /** When a sale or an automatic promotion next starts or ends, so that open pages ask again. */
  pricesChangeAt: string | null
  /** Those that have a visible product. */
  categories: CategoryView[]
  /** Slugs. */
  categoriesWithSizeGuide: string[]
  brand: BrandView
  menus: MenusView
  announcement: AnnouncementView | null
  footer: FooterView
  /** The shop's messages that editors have overridden, by id. */
  wording: Record<string, string>
  /** The same, as the storefront shows them. */
  parsedWording: ParsedMessages
}
