import { shopCatalog } from '@vitrina/shared/i18n/catalogs'
import { parseMessages } from '@vitrina/shared/i18n/parse-messages'
import { overridesIn } from '@vitrina/shared/i18n/translate'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { CATEGORIES_ON_SHOW } from '@vitrina/shared/platform/cache-tags'
import { connectedIds } from '@vitrina/shared/settings/analytics-ids'
import type { PayloadRequest } from 'payload'
import { categoryView } from '../../modules/catalog/browsing/product-card'
import { listedCategory } from '../../modules/catalog/listings/derive-listings'
import { visibleCategorySlugs } from '../../modules/catalog/store/listings'
import { categoriesWithSizeGuide, findCategories } from '../../modules/catalog/store/terms'
import { showBrand } from '../../modules/content/brand/show-brand'
import { showAnnouncement, showMenus } from '../../modules/content/menus/show-menus'
import { showFooter } from '../../modules/content/site/show-site-texts'
import { loadWording } from '../../modules/localization/wording/follow-wording'
import { pricesChangeAt } from '../../modules/sales/discounts/running'
import { offeredInstallments } from '../../modules/sales/pricing/offered-payments'
import { showSiteShipping } from '../../modules/sales/shipping/show-shipping'
import { readSettings } from '../../modules/settings/read-settings'
import { publicEndpoint } from '../../platform/http/endpoint'
import { languageOf } from '../../platform/http/language'
import { hasMailServer } from '../../platform/mail/mail-server'

async function categoriesOnShow(req: PayloadRequest): Promise<SiteView['categories']> {
  const categories = await findCategories(req.payload, await visibleCategorySlugs(req.payload))
  return categories.map((category) => categoryView(listedCategory(category), languageOf(req)))
}

function shopWording(req: PayloadRequest): SiteView['wording'] {
  const overrides = Object.entries(overridesIn(languageOf(req)))
  return Object.fromEntries(overrides.filter(([id]) => id in shopCatalog))
}

async function showSite(req: PayloadRequest): Promise<SiteView> {
  const [settings, categories, brand, footer, withSizeGuide] = await Promise.all([
    readSettings(req),
    categoriesOnShow(req),
    showBrand(req),
    showFooter(req),
    categoriesWithSizeGuide(req.payload),
    // The answer is cached, so it can't wait for this process to read a change to the wording.
    loadWording(req.payload),
  ])
  const wording = shopWording(req)
  return {
    name: settings.name,
    description: settings.description ?? '',
    email: settings.email || null,
    phone: settings.phone || null,
    whatsapp: settings.whatsapp || null,
    address: settings.address || null,
    hours: settings.hours ?? '',
    currency: settings.currency,
    taxRate: settings.taxRate,
    timeZone: settings.timeZone,
    demo: Boolean(settings.demo),
    sendsEmail: await hasMailServer(req.payload),
    analytics: connectedIds(settings.analytics),
    ...(await showSiteShipping(req, settings.currency)),
    installments: await offeredInstallments(req, settings),
    pricesChangeAt: await pricesChangeAt(req),
    categories,
    categoriesWithSizeGuide: withSizeGuide,
    brand,
    // After the wording, which names their links.
    menus: await showMenus(req),
    announcement: await showAnnouncement(req),
    footer,
    wording,
    parsedWording: parseMessages(languageOf(req), wording),
  }
}

export const siteEndpoints = [
  publicEndpoint({ path: '/shop/site', tags: () => [CATEGORIES_ON_SHOW], handle: showSite }),
]
