import { shopCatalog } from '@vitrina/shared/messages/catalogs'
import { overridesIn } from '@vitrina/shared/messages/translate'
import { DELIVERY_METHODS } from '@vitrina/shared/orders/delivery'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import type { PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import { languageOf } from '../../lib/language'
import { stored } from '../../lib/stored'
import { categoryView } from '../catalog/product-card'
import { showFooter } from '../content/show-footer'
import { categoriesWithSizeGuide } from '../content/show-size-guide'
import { listedCategory } from '../listings/derive-listing'
import { listings } from '../listings/listing'
import { loadWording } from '../wording/follow-wording'
import { readSettings, shippingRates } from './read-settings'

async function categoriesOnShow(req: PayloadRequest): Promise<SiteView['categories']> {
  const slugs = await listings(req.payload).distinct('category.slug', { visible: true })
  const categories = await stored(req.payload, 'categories')
    .find({ slug: { $in: slugs } })
    .sort({ sortOrder: 1, slug: 1 })
    .toArray()
  return categories.map((category) => categoryView(listedCategory(category), languageOf(req)))
}

function shopWording(req: PayloadRequest): SiteView['wording'] {
  const overrides = Object.entries(overridesIn(languageOf(req)))
  return Object.fromEntries(overrides.filter(([id]) => id in shopCatalog))
}

export async function showSite(req: PayloadRequest): Promise<SiteView> {
  const [settings, categories, footer, withSizeGuide] = await Promise.all([
    readSettings(req),
    categoriesOnShow(req),
    showFooter(req),
    categoriesWithSizeGuide(req),
    // The answer is cached, so it can't wait for this process's next look at the wording.
    loadWording(req.payload),
  ])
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
    sendsEmail: Boolean(environment.smtpUrl),
    shipping: shippingRates(settings),
    deliveries: DELIVERY_METHODS.flatMap((method) => {
      const delivery = settings.shipping[method]
      return delivery?.enabled ? { method, estimate: delivery.estimate ?? '' } : []
    }),
    categories,
    categoriesWithSizeGuide: withSizeGuide,
    footer,
    wording: shopWording(req),
  }
}
