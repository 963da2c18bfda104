import type { DashboardView } from '@vitrina/shared/dashboard/dashboard-view'
import { periodBefore, type Period } from '@vitrina/shared/dashboard/periods'
import { can } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'
import { showBackups } from '../backups/show-backups'
import { listings } from '../listings/listing'
import { listStaffOrders } from '../orders/list-staff-orders'
import { readSettings } from '../settings/read-settings'
import { checkSetup } from './check-setup'
import { countAttention } from './count-attention'
import { popularProducts } from './popular-products'
import { chartSales, sumFigures } from './sum-orders'

const RECENT_ORDERS = 5

export async function showDashboard(req: PayloadRequest, period: Period): Promise<DashboardView> {
  const { payload } = req
  const settings = await readSettings(req)
  const earlier = periodBefore(period)
  const [figures, earlierFigures, chart, popular, catalogSize, recent, attention, setup, backups] =
    await Promise.all([
      sumFigures(payload, period, settings),
      sumFigures(payload, earlier, settings),
      chartSales(payload, period, settings),
      popularProducts(req, period, settings),
      listings(payload).estimatedDocumentCount(),
      listStaffOrders(req, { page: 1, limit: RECENT_ORDERS }),
      countAttention(payload),
      can(req.user, 'settings') ? checkSetup(payload, settings) : null,
      can(req.user, 'settings') ? showBackups(payload, settings) : null,
    ])
  return {
    ...{ period, figures, chart, catalogSize, attention, setup, backups },
    before: { period: earlier, figures: earlierFigures },
    popularProducts: popular,
    recentOrders: recent.items,
  }
}
