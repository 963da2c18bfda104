import type { SalesOrigins, Share } from '@vitrina/shared/operations/dashboard-view'
import { sum } from '@vitrina/shared/platform/sum'
import type { Channel } from '@vitrina/shared/sales/channels'

export type OriginShare = Share & { channel: Channel; source: string | null }

const BEST_SOURCES = 6

export function addUp(shares: Share[]): Share {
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
    .filter(([, { sales, orders }]) => sales !== 0 || orders > 0)
    .sort(
      ([nameA, a], [nameB, b]) =>
        b.sales - a.sales || b.orders - a.orders || String(nameA).localeCompare(String(nameB)),
    )
}

/** The channels add up to the period's figures, and the sources to the shop's channel. */
export function rankOrigins(rows: OriginShare[]): SalesOrigins {
  const channels = rankBy(rows, ({ channel }) => channel)
  const online = rows.filter(({ channel }) => channel === 'shop')
  const sources = rankBy(online, ({ source }) => source)
  const others = sources.slice(BEST_SOURCES).map(([, share]) => share)
  return {
    channels: channels.map(([channel, share]) => ({ channel, ...share })),
    sources: sources.slice(0, BEST_SOURCES).map(([source, share]) => ({ source, ...share })),
    otherSources: others.length > 0 ? addUp(others) : null,
  }
}
