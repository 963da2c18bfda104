import type { DashboardView } from '@vitrina/shared/dashboard/dashboard-view'
import { getFieldByPath, type Payload } from 'payload'
import { environment } from '../../lib/environment'
import { stored } from '../../lib/stored'
import type { Setting } from '../../payload-types'
import { DEMO_SHIPPING, withoutExamples } from '../demo/demo-settings'
import { hasDemo } from '../demo/demo-state'
import { offeredPayments, ORDINARY_TOTAL } from '../orders/offered-payments'

function startingPrice(payload: Payload, method: string): unknown {
  const fields = payload.globals.config.find(({ slug }) => slug === 'settings')?.flattenedFields
  const found = getFieldByPath({ fields: fields ?? [], path: `shipping.${method}.price` })
  return found && 'defaultValue' in found.field ? found.field.defaultValue : undefined
}

/** Neither what a shop starts with nor the demo's examples count as done. */
export async function checkSetup(
  payload: Payload,
  settings: Setting,
): Promise<DashboardView['setup']> {
  const own = { ...settings, ...withoutExamples(settings) }
  const carriers = (['standard', 'express'] as const).filter((way) => own.shipping[way].enabled)
  const examplePrices = (way: 'standard' | 'express'): unknown[] => [
    startingPrice(payload, way),
    DEMO_SHIPPING[way].price,
  ]
  const delivery = carriers[0] ?? 'pickup'
  const purchase = { total: ORDINARY_TOTAL, currency: own.currency, delivery } as const
  const ownProduct = await stored(payload, 'products').findOne({ demo: { $ne: true } })

  const done = {
    contact: Boolean(own.email && (own.phone || own.whatsapp)),
    product: Boolean(ownProduct),
    payment: offeredPayments(own, purchase).length > 0,
    shipping:
      carriers.length === 0 ||
      carriers.some((way) => !examplePrices(way).includes(own.shipping[way].price)),
    email: Boolean(environment.smtpUrl),
  }
  return { done, hasDemo: await hasDemo(payload) }
}
