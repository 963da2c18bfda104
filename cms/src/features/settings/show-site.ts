import { DELIVERY_METHODS } from '@vitrina/shared/orders/delivery'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { stored } from '../../lib/stored'
import { categoryView } from '../catalog/product-card'
import { listedCategory } from '../listings/derive-listing'
import { readSettings, shippingRates } from './read-settings'

export async function showSite(req: PayloadRequest): Promise<SiteView> {
  const [settings, categories] = await Promise.all([
    readSettings(req),
    stored(req.payload, 'categories').find().sort({ sortOrder: 1, slug: 1 }).toArray(),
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
    shipping: shippingRates(settings),
    deliveries: DELIVERY_METHODS.flatMap((method) => {
      const delivery = settings.shipping[method]
      return delivery?.enabled ? { method, estimate: delivery.estimate ?? '' } : []
    }),
    categories: categories.map((category) =>
      categoryView(listedCategory(category), languageOf(req)),
    ),
  }
}
