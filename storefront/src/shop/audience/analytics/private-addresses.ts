/* eslint-disable no-restricted-syntax -- only a browser runs this, so no cached page reads a query */
import { PRIVATE_PAGE } from '~/lib/private-page'

/** The router finds a page whatever the case and the escapes of its path. */
function plainPath({ pathname }: URL): string {
  return pathname
    .replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\/+/g, '/')
    .toLowerCase()
}

export function isPrivateAddress(address: string | URL): boolean {
  const { origin } = location
  const url = new URL(
    String(address).startsWith('/') ? origin + String(address) : address,
    location.href,
  )
  return PRIVATE_PAGE.test(plainPath(url)) || new URLSearchParams(url.search).has('token')
}

/** What tells a vendor which link or ad was followed. Any other parameter may be something typed. */
const OF_A_CAMPAIGN = /^(utm_[a-z_]+|gclid|gbraid|wbraid|fbclid)$/

/** The address on screen, as the vendors are told it. */
export function reportedAddress(): string {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) =>
    OF_A_CAMPAIGN.test(name),
  )
  const query = String(new URLSearchParams(kept))
  return location.origin + location.pathname + (query && `?${query}`)
}

/** The site that linked to the shop, without its page. */
export function referringSite(): string {
  if (!document.referrer) return ''
  const { protocol, host } = new URL(document.referrer)
  return host === location.host ? '' : `${protocol}//${host}/`
}

/** Calls `leave` before the address becomes a private one. Gives a function that stops it. */
export function beforePrivateAddress(leave: () => void): () => void {
  const watching = new AbortController()
  const { signal } = watching
  const check = (address?: string | URL | null): void => {
    if (!signal.aborted && address && isPrivateAddress(address)) leave()
  }

  // The router changes the address first, and tells the page afterwards.
  const originals = { pushState: history.pushState, replaceState: history.replaceState }
  for (const method of ['pushState', 'replaceState'] as const)
    history[method] = (state, unused, address) => {
      check(address)
      originals[method].call(history, state, unused, address)
    }

  // Back and Forward. A browser without the Navigation API tells only as the address changes.
  const { navigation } = window as { navigation?: EventTarget }
  const onNavigate = (event: Event & { destination?: { url: string } }): void =>
    check(event.destination?.url)
  navigation?.addEventListener('navigate', onNavigate, { signal })
  addEventListener('popstate', () => check(location.href), { signal })

  return () => {
    watching.abort()
    Object.assign(history, originals)
  }
}
