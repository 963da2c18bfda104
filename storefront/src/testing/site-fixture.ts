import { DEFAULT_LOOK } from '@vitrina/shared/content/brand'
import type { SiteView } from '@vitrina/shared/operations/site-view'

export const site: SiteView = {
  name: 'Casa Demo',
  description: 'Clothes and things for the home.',
  email: 'hola@example.com',
  phone: '+523300000000',
  whatsapp: '+523300000000',
  address: 'Calle Ejemplo 1, Guadalajara',
  hours: 'Monday to Friday, 9 to 6',
  currency: 'MXN',
  taxRate: 16,
  timeZone: 'America/Mexico_City',
  demo: false,
  sendsEmail: true,
  installments: null,
  analytics: null,
  shipping: { standard: 9900, express: 19900, freeAbove: 150000 },
  deliveries: [
    { method: 'pickup', name: 'Store pickup', estimate: 'Ready today' },
    { method: 'standard', name: 'Standard Shipping', estimate: '3-5 business days' },
    { method: 'express', name: 'Express Shipping', estimate: '1-2 business days' },
  ],
  shipsEverywhere: true,
  freeShipping: { method: 'standard', name: 'Standard Shipping', above: 150000, upToGrams: null },
  pricesChangeAt: null,
  categories: [],
  categoriesWithSizeGuide: [],
  wording: {},
  parsedWording: {},
  brand: {
    ...DEFAULT_LOOK,
    logo: null,
    icon: null,
    faviconUrl: null,
    shareUrl: null,
    version: 'plain',
  },
  menus: {
    header: [
      { to: '/', label: 'Home' },
      { to: '/products', label: 'Products' },
    ],
    footer: [{ to: '/blog', label: 'Blog' }],
  },
  announcement: null,
  footer: {
    blurb: 'Chosen piece by piece.',
    social: [{ network: 'instagram', url: 'https://example.com/casa-demo' }],
    pages: [{ slug: 'faq', title: 'FAQ' }],
  },
}
