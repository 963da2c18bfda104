import type {
  Attention,
  DashboardView,
  PopularProduct,
} from '@vitrina/shared/operations/dashboard-view'
import { dashboardQuerySchema, periodBefore } from '@vitrina/shared/operations/periods'
import { can } from '@vitrina/shared/people/roles'
import { sum } from '@vitrina/shared/platform/sum'
import { NO_PRODUCT } from '@vitrina/shared/sales/custom-items'
import { needsAddress, PICKUP } from '@vitrina/shared/sales/delivery'
import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import { countLowStock } from '../../modules/catalog/products/list-staff-products'
import { pictureOrNull } from '../../modules/catalog/media/pictures'
import { countListings, findListings } from '../../modules/catalog/store/listings'
import { findProduct } from '../../modules/catalog/store/products'
import { loadBrand } from '../../modules/content/brand/show-brand'
import { listStaffOrders } from '../../modules/sales/orders/list-orders'
import { offeredPayments, ORDINARY_TOTAL } from '../../modules/sales/pricing/offered-payments'
import { providersWithTestKeys } from '../../modules/sales/providers/configured-providers'
import { sumGoods, type Span } from '../../modules/sales/store/book-figures'
import { countOrdersNeeding } from '../../modules/sales/store/order-lists'
import { findMethods } from '../../modules/sales/store/shipping-methods'
import { readSettings } from '../../modules/settings/read-settings'
import type { Setting } from '../../payload-types'
import { languageOf } from '../../platform/http/language'
import { readQuery } from '../../platform/http/request-input'
import { countFailedEmails } from '../../platform/mail/failed-emails'
import { hasMailServer } from '../../platform/mail/mail-server'
import { showBackups } from '../backups/daily-backup'
import { withoutExamples } from '../demo/demo-settings'
import { hasDemo } from '../demo/demo-state'
import { periodSales, productNames, spanOf } from './period-sales'
import { addUp, rankOrigins } from './rank-origins'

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
    payment: (await offeredPayments(req, own, purchase)).length > 0,
    shipping: carriers.length === 0 || carriers.some(({ standing }) => standing === 'confirmed'),
    email: await hasMailServer(payload),
  }
  return { done, hasDemo: await hasDemo(payload), testKeys: await providersWithTestKeys(payload) }
}

type UnitsSold = { _id: number; units: number }
type Summed = Pick<DashboardView, 'figures' | 'apart' | 'chart' | 'origins'> & { sold: UnitsSold[] }

async function sumPeriod(req: PayloadRequest, span: Span): Promise<Summed> {
  const [{ origins, customers, ...shown }, sold] = await Promise.all([
    periodSales(req, span),
    sumGoods(req.payload, span, 'productId', ['units']),
  ])
  const figures = { ...addUp(origins), products: sum(sold.map(({ units }) => units)), customers }
  return { ...shown, figures, origins: rankOrigins(origins), sold }
}

async function popularProducts(
  req: PayloadRequest,
  span: Span,
  sold: UnitsSold[],
): Promise<PopularProduct[]> {
  const best = sold
    .filter(({ _id, units }) => _id !== NO_PRODUCT && units > 0)
    .sort((a, b) => b.units - a.units || a._id - b._id)
    .slice(0, POPULAR_PRODUCTS)
  const numbers = best.map(({ _id }) => _id)
  const [names, listed] = await Promise.all([
    productNames(req, span, numbers),
    findListings(req, { numbers }),
  ])
  return best.map(({ _id: id, units }) => {
    const image = listed.find(({ _id }) => _id === id)?.images[0]
    return { id, units, name: names.get(id) ?? '', picture: pictureOrNull(image, languageOf(req)) }
  })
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
      countLowStock(req),
      count('messages', { handled: { equals: false } }),
      count('reviews', { status: { equals: 'pending' } }),
      countFailedEmails(req),
    ])
  return { confirm, ship, attention, returns, invoice, lowStock, messages, reviews, emails }
}

const RECENT_ORDERS = 5

export async function showDashboard(req: PayloadRequest): Promise<DashboardView> {
  const { preset, ...period } = readQuery(req, dashboardQuerySchema)
  const { payload } = req
  const settings = await readSettings(req)
  const earlier = periodBefore(period, preset)
  const span = await spanOf(req, period)
  const [{ sold, ...summed }, before, catalogSize, recent, attention, setup, backups] =
    await Promise.all([
      sumPeriod(req, span),
      sumPeriod(req, { ...span, ...earlier }),
      countListings(payload),
      listStaffOrders(req, { page: 1, limit: RECENT_ORDERS }),
      countAttention(req),
      can(req.user, 'settings') ? checkSetup(req, settings) : null,
      can(req.user, 'settings') ? showBackups(payload, settings) : null,
    ])
  return {
    ...{ period, ...summed, catalogSize, attention, setup, backups },
    before: { period: earlier, figures: before.figures },
    popularProducts: await popularProducts(req, span, sold),
    recentOrders: recent.items,
  }
}
