import type { SalesOrigins, Share } from '@vitrina/shared/operations/dashboard-view'
import { sum } from '@vitrina/shared/platform/sum'
import { sourceOf } from '@vitrina/shared/sales/visit'
import type { OriginShare } from '../../modules/sales/store/order-figures'

const BEST_SOURCES = 6

function addUp(shares: Share[]): Share {
  return {
    sales: sum(shares.map(({ sales }) => sales)),
    orders: sum(shares.map(({ orders }) => orders)),
  }
}

function rankBy<Name>(rows: OriginShare[], nameOf: (row: OriginShare) => Name): [Name, Share][] {
  const totals = new Map<Name, Share>()
  for (const row of rows) {
    const name = nameOf(row)
    totals.set(name, addUp([totals.get(name) ?? addUp([]), row]))
  }
  return [...totals]
    .filter(([, { sales, orders }]) => sales > 0 || orders > 0)
    .sort(
      ([nameA, a], [nameB, b]) =>
        b.sales - a.sales || b.orders - a.orders || String(nameA).localeCompare(String(nameB)),
    )
}

/** The channels add up to the period's figures, and the sources to the shop's channel. */
export function rankOrigins(rows: OriginShare[]): SalesOrigins {
  const channels = rankBy(rows, ({ _id }) => _id.channel)
  const online = rows.filter(({ _id }) => _id.channel === 'shop')
  const sources = rankBy(online, ({ _id }) => sourceOf(_id))
  const others = sources.slice(BEST_SOURCES).map(([, share]) => share)
  return {
    channels: channels.map(([channel, share]) => ({ channel, ...share })),
    sources: sources.slice(0, BEST_SOURCES).map(([source, share]) => ({ source, ...share })),
    otherSources: others.length > 0 ? addUp(others) : null,
  }
}
