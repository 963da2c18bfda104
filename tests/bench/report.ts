import type { ShopFigures } from './measure-shop'
import type { Row } from './table'

/** `times` is the target as a multiple of the baseline; `scales`, that it keeps half its rate. */
const WORK: Record<string, { label: string; times?: number; scales?: boolean }> = {
  baseline: { label: 'Baseline: Payload’s REST list, direct' },
  sameList: { label: 'Cached: catalogue API', times: 140, scales: true },
  sameCataloguePage: { label: 'Cached: catalogue HTML', times: 140 },
  sameProductPage: { label: 'Cached: product HTML', times: 140 },
  differentLists: { label: 'Uncached: catalogue API', times: 12, scales: true },
  differentSearches: { label: 'Uncached: text search', times: 12, scales: true },
  differentPages: { label: 'Uncached: product HTML', times: 1.5 },
  checkouts: { label: 'Checkouts (quote and order)', times: 1, scales: true },
  mixedBrowsing: { label: 'Mixed: browsing' },
  mixedCheckouts: { label: 'Mixed: checkouts meanwhile' },
  staffProducts: { label: 'Admin: products', scales: true },
  staffOrders: { label: 'Admin: orders', scales: true },
  staffCustomers: { label: 'Admin: customers', scales: true },
}

const YEAR_MS = 300
const IMPORT_SECONDS = 8
const MEGABYTES = { usual: 900, large: 1500 }

function rateRow(name: string, { rates }: ShopFigures, smaller?: ShopFigures): Row {
  const { label, times, scales } = WORK[name]
  const { perSecond, medianMs, p99Ms } = rates[name]
  const ratio = perSecond / (smaller ? smaller.rates[name] : rates.baseline).perSecond
  const target = smaller ? scales && 0.5 : times
  const latency = `median ${medianMs.toFixed(0)} ms, p99 ${p99Ms.toFixed(0)} ms`
  const result = `${perSecond.toFixed(0)}/s, ${ratio.toFixed(ratio < 10 ? 2 : 0)} × (${latency})`
  return target ? [label, result, `${target} ×`, ratio >= target] : [label, result, '']
}

/** Rates are against the baseline, or against the same work in a `smaller` shop. */
export function shopRows(figures: ShopFigures, smaller?: ShopFigures): Row[] {
  const { imported, dashboard, race, megabytes } = figures
  const importLimit = smaller
    ? (smaller.imported.seconds * imported.products) / smaller.imported.products
    : IMPORT_SECONDS
  const memoryLimit = smaller ? MEGABYTES.large : MEGABYTES.usual
  return [
    ...Object.keys(WORK).map((name) => rateRow(name, figures, smaller)),
    [
      'Dashboard, 30 days and a year',
      `${dashboard.monthMs.toFixed(0)} and ${dashboard.yearMs.toFixed(0)} ms`,
      `${YEAR_MS} ms`,
      dashboard.yearMs < YEAR_MS,
    ],
    ...figures.staffWork,
    [
      `${race.buyers} buyers at once`,
      `${race.orders} orders and ${race.refused} refusals in ${race.seconds.toFixed(1)} s`,
      '50 orders',
      race.orders === 50,
    ],
    [
      `Import of ${imported.products} products`,
      `${imported.seconds.toFixed(1)} s, ${imported.megabytes.toFixed(0)} MB after it`,
      `${importLimit.toFixed(0)} s`,
      imported.seconds <= importLimit,
    ],
    [
      'Memory of both servers',
      `${megabytes.toFixed(0)} MB`,
      `${memoryLimit} MB`,
      megabytes < memoryLimit,
    ],
  ]
}
