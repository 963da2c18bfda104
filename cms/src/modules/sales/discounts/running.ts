import { EVERYTHING, untilTag } from '@vitrina/shared/platform/cache-tags'
import { discountState, nextTurn } from '@vitrina/shared/sales/discount'
import type { Payload, PayloadRequest } from 'payload'
import { keptWhileUnchanged } from '../../../platform/changes/follow-changes'
import type { DatabaseChange } from '../../../platform/database/watch'
import { tagAnswer } from '../../../platform/http/answer-tags'
import type { PublicSource } from '../../../platform/registry/module'
import { SalePrices, type Sale } from '../../catalog/live/sale-prices'
import { findAutomatic, type DiscountTerms, type StoredDiscount } from '../store/discounts'
import { withScopes, type Scoped } from './scope'

// Nothing starts or ends a discount: each reader asks the clock. So one is on time after a restart too.

/** The discounts that apply by themselves, between one start or end and the next. */
interface Running {
  sales: Sale[]
  prices: SalePrices
  promotions: Scoped<DiscountTerms>[]
  /** In milliseconds. Infinity if nothing is due to start or end. */
  until: number
}

export function toSale({
  id,
  percent,
  startsAt,
  endsAt,
  updatedAt,
  scope,
}: Scoped<DiscountTerms>): Sale {
  const dates = endsAt ? { from: startsAt ?? updatedAt.toISOString(), until: endsAt } : undefined
  return { id, percent: percent ?? 0, dates, scope }
}

function runningAt(now: Date, automatic: Scoped<DiscountTerms>[]): Running {
  const running = automatic.filter((discount) => discountState(discount, now) === 'active')
  const sales = running.filter(({ kind }) => kind === 'sale').map(toSale)
  return {
    sales,
    prices: new SalePrices(sales),
    promotions: running.filter(({ kind }) => kind !== 'sale'),
    until: nextTurn(automatic, now),
  }
}

const readAutomatic = keptWhileUnchanged(
  ['discounts', 'categories', 'product-collections'],
  async (payload): Promise<{ automatic: Scoped<DiscountTerms>[]; latest?: Running }> => ({
    automatic: await withScopes(payload, await findAutomatic(payload)),
  }),
)

export async function readRunning(payload: Payload): Promise<Running> {
  const kept = await readAutomatic(payload)
  const now = new Date()
  if (!kept.latest || now.getTime() >= kept.latest.until)
    kept.latest = runningAt(now, kept.automatic)
  return kept.latest
}

/** For an answer that may be cached: it is then kept only until the next start or end. */
async function showRunning(req: PayloadRequest): Promise<Running> {
  const running = await readRunning(req.payload)
  if (running.until < Infinity) tagAnswer(req, untilTag(running.until))
  return running
}

export async function showSalePrices(req: PayloadRequest): Promise<SalePrices> {
  return (await showRunning(req)).prices
}

export async function pricesChangeAt(req: PayloadRequest): Promise<string | null> {
  const { until } = await showRunning(req)
  return until < Infinity ? new Date(until).toISOString() : null
}

export const discountSource: PublicSource = {
  collection: 'discounts',
  withDocuments: true,
  // No public answer knows of a new code.
  hear: ({ operation, document }: DatabaseChange<StoredDiscount>) =>
    operation === 'insert' && document?.code ? [] : [EVERYTHING],
}
