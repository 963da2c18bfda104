import type { RedirectView } from '@vitrina/shared/content/redirect-views'
import {
  isReserved,
  parseAddress,
  readable,
  writeAddress,
  writeFrom,
  type Address,
} from './addresses'
import { isStandIn } from './guess-paths'
import type { SiteMap } from './site-map'

/** No owner means a longer chain, so one is taken for a loop. */
const MAX_STEPS = 40

export interface Arrival {
  /** Null where neither a page nor a redirect is found. */
  at: Address | null
  /** `nothing` may still be `at` the target of the last redirect. */
  finds: 'page' | 'nothing' | 'loop'
  /** It ends at a stand-in, for want of the page that was asked for. */
  isTemporary?: boolean
}

/** The language and the query go along, unless the next address has its own. */
function step(from: Address, to: string): Address {
  const { locale = from.locale, path, rest } = parseAddress(to)
  return { locale, path, rest: rest || from.rest }
}

/** A page comes first, then the owner's redirect, then what an old shop may have meant. */
export async function follow(site: SiteMap, at: Address, trail: string[] = []): Promise<Arrival> {
  if (await site.hasPage(at.path)) return { at, finds: 'page' }
  const here = writeFrom(at)
  if (trail.includes(here) || trail.length > MAX_STEPS) return { at: null, finds: 'loop' }
  const onTo = (to: string): Promise<Arrival> => follow(site, step(at, to), [...trail, here])

  const target = (await site.targetOf(here)) ?? (await site.targetOf(at.path))
  if (target !== undefined) {
    const arrival = await onTo(target)
    const stopsHere = arrival.finds !== 'loop' && (!arrival.at || arrival.isTemporary)
    return stopsHere ? { at: step(at, target), finds: arrival.finds } : arrival
  }
  for (const guess of await site.guess(at.path)) {
    const arrival = await onTo(guess)
    if (arrival.finds === 'loop') return arrival
    if (arrival.at) return isStandIn(at.path, guess) ? { ...arrival, isTemporary: true } : arrival
  }
  return { at: null, finds: 'nothing' }
}

/** For an address that the storefront found no page at. Null if it leads nowhere else. */
export async function findRedirect(site: SiteMap, asked: string): Promise<RedirectView | null> {
  const start = { ...parseAddress(asked), rest: '' }
  if (isReserved(start.path)) return null
  const { at, isTemporary } = await follow(site, start)
  const to = at && writeAddress(at)
  return to && to !== readable(asked) ? { to, isTemporary } : null
}
