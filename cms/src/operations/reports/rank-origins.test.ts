import { expect, test } from 'vitest'
import { rankOrigins } from './rank-origins'

const row = (sales, source = null, channel = 'shop', orders = 1) => ({
  channel,
  source,
  sales,
  orders,
})

test('past the best six, sources are added up, and what was only cancelled is left out', () => {
  const sites = [1, 2, 3, 4, 5, 6, 7].map((n) => row(n * 100, `site${n}.example`))
  const origins = rankOrigins([
    ...sites,
    row(50),
    row(0, null, 'instagram', 0),
    row(9000, null, 'counter'),
  ])

  expect(origins.channels).toEqual([
    { channel: 'counter', sales: 9000, orders: 1 },
    { channel: 'shop', sales: 2850, orders: 8 },
  ])
  expect(origins.sources.map(({ sales }) => sales)).toEqual([700, 600, 500, 400, 300, 200])
  expect(origins.otherSources).toEqual({ sales: 150, orders: 2 })
})
