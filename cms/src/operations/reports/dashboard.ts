import { textIn } from '@vitrina/shared/i18n/locales'
import type {
  Attention,
  DashboardView,
  Figures,
  PopularProduct,
} from '@vitrina/shared/operations/dashboard-view'
import { dashboardQuerySchema, periodBefore, type Period } from '@vitrina/shared/operations/periods'
import { can } from '@vitrina/shared/people/roles'
import { needsAddress, PICKUP } from '@vitrina/shared/sales/delivery'
import type { CollectionSlug, Endpoint, PayloadRequest, Where } from 'payload'
import { countLowStock } from '../../modules/catalog/products/list-staff-products'
import { pictureOrNull } from '../../modules/catalog/media/pictures'
import { countListings, findListings } from '../../modules/catalog/store/listings'
import { findProduct } from '../../modules/catalog/store/products'
import { loadBrand } from '../../modules/content/brand/show-brand'
import { listStaffOrders } from '../../modules/sales/orders/list-orders'
import { offeredPayments, ORDINARY_TOTAL } from '../../modules/sales/pricing/offered-payments'
import {
  chartSales,
  findSoldNames,
  sumByOrigin,
  sumTakings,
  sumUnits,
  type BestSeller,
} from '../../modules/sales/store/order-figures'
import { countOrdersNeeding } from '../../modules/sales/store/order-lists'
import { findMethods } from '../../modules/sales/store/shipping-methods'
import { readSettings } from '../../modules/settings/read-settings'
import type { Setting } from '../../payload-types'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf } from '../../platform/http/language'
import { readQuery } from '../../platform/http/request-input'
import { countFailedEmails } from '../../platform/mail/failed-emails'
import { environment } from '../../platform/process/environment'
import { showBackups } from '../backups/daily-backup'
import { withoutExamples } from '../demo/demo-settings'
import { hasDemo } from '../demo/demo-state'
import { rankOrigins } from './rank-origins'

const POPULAR_PRODUCTS = 5

/** Neither what a shop starts with nor the demo's examples count as done. */
async function checkSetup(req: PayloadRequest, settings: Setting): Promise<DashboardView['setup']> {
  const { payload } = req
  const own = { ...settings, ...withoutExamples(settings) }
  const methods = (await findMethods(req)).filter(({ enabled }) => enabled)
  const carriers = methods.filter(({ key }) => needsAddress(key))
  const delivery = carriers[0]?.key ?? PICKUP
  const purchase = { total: ORDINARY_TOTAL, currency: own.currency, delivery } as const
  const ownProduct = await findProduct(req, { demo: false })

  const done = {
    contact: Boolean(own.email && (own.phone || own.whatsapp)),
    ...(methods.some(({ key }) => key === PICKUP) && { address: Boolean(own.address?.trim()) }),
    logo: Boolean((await loadBrand(req)).logo),
    product: Boolean(ownProduct),
    payment: offeredPayments(own, purchase).length > 0,
    shipping: carriers.length === 0 || carriers.some(({ standing }) => standing === 'confirmed'),
    email: Boolean(environment.smtpUrl),
  }
  return { done, hasDemo: await hasDemo(payload) }
}

async function sumPeriod(
  { payload }: PayloadRequest,
  period: Period,
  settings: Setting,
): Promise<{ figures: Figures; best: BestSeller[] }> {
  const [{ sales, orders, customers }, { units, best }] = await Promise.all([
    sumTakings(payload, period, settings),
    sumUnits(payload, period, settings, POPULAR_PRODUCTS),
  ])
  return { figures: { sales, orders, products: units, customers }, best }
}

/** One that has since been deleted goes by its name in the orders. */
async function popularProducts(
  req: PayloadRequest,
  sold: BestSeller[],
  period: Period,
  settings: Setting,
): Promise<PopularProduct[]> {
  const listed = await findListings(req, { numbers: sold.map(({ _id }) => _id) })
  const locale = languageOf(req)
  async function nameInOrders(id: number): Promise<string> {
    const { name = '', names = {} } = (await findSoldNames(req.payload, id, period, settings)) ?? {}
    return textIn(locale, names) || name
  }
  return Promise.all(
    sold.map(async ({ _id: id, units }) => {
      const listing = listed.find(({ _id }) => _id === id)
      const name = listing ? textIn(locale, listing.name) : await nameInOrders(id)
      return { id, name, picture: pictureOrNull(listing?.images[0], locale), units }
    }),
  )
}

async function countAttention(req: PayloadRequest): Promise<Attention> {
  const { payload } = req
  const count = async (collection: CollectionSlug, where: Where): Promise<number> =>
    (await payload.count({ collection, where })).totalDocs
  const [confirm, ship, attention, returns, invoice, lowStock, messages, reviews, emails] =
    await Promise.all([
      countOrdersNeeding(payload, 'confirm'),
      countOrdersNeeding(payload, 'ship'),
      countOrdersNeeding(payload, 'attention'),
      countOrdersNeeding(payload, 'returns'),
      countOrdersNeeding(payload, 'invoice'),
      countLowStock(payload),
      count('messages', { handled: { equals: false } }),
      count('reviews', { status: { equals: 'pending' } }),
      countFailedEmails(req),
    ])
  return { confirm, ship, attention, returns, invoice, lowStock, messages, reviews, emails }
}

const RECENT_ORDERS = 5

async function showDashboard(req: PayloadRequest): Promise<DashboardView> {
  const { preset, ...period } = readQuery(req, dashboardQuerySchema)
  const { payload } = req
  const settings = await readSettings(req)
  const earlier = periodBefore(period, preset)
  const [
    { figures, best },
    before,
    chart,
    origins,
    catalogSize,
    recent,
    attention,
    setup,
    backups,
  ] = await Promise.all([
    sumPeriod(req, period, settings),
    sumPeriod(req, earlier, settings),
    chartSales(payload, period, settings),
    sumByOrigin(payload, period, settings).then(rankOrigins),
    countListings(payload),
    listStaffOrders(req, { page: 1, limit: RECENT_ORDERS }),
    countAttention(req),
    can(req.user, 'settings') ? checkSetup(req, settings) : null,
    can(req.user, 'settings') ? showBackups(payload, settings) : null,
  ])
  return {
    ...{ period, figures, chart, origins, catalogSize, attention, setup, backups },
    before: { period: earlier, figures: before.figures },
    popularProducts: await popularProducts(req, best, period, settings),
    recentOrders: recent.items,
  }
}

export const dashboardEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/staff/dashboard',
    access: 'sales',
    handle: showDashboard,
  }),
]
