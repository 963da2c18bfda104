import { DAY_MS } from '@vitrina/shared/platform/durations'
import { MAX_UTM_LENGTH, UTM_PARAMETERS } from '@vitrina/shared/sales/visit'
import { PRIVATE_PAGE } from '~/lib/private-page'
import { VISIT_KEY } from '~/shop/store/visit-store'

export const VISIT_RULES = {
  key: VISIT_KEY,
  /** People see something on a phone, leave, and come back to buy it. */
  keptMs: 7 * DAY_MS,
  parameters: UTM_PARAMETERS,
  maxLength: MAX_UTM_LENGTH,
  privatePage: PRIVATE_PAGE.source,
}

/**
 * Stores the link and the site that brought the shopper, in place of any earlier ones. It is an inline
 * script, so that it runs before any tap can leave the page, and the server never reads the link.
 */
export function noteVisit(rules: typeof VISIT_RULES): void {
  try {
    // A payment provider and the shop's own emails lead to private pages, and previews are framed.
    if (new RegExp(rules.privatePage, 'i').test(location.pathname) || window.top !== window) return
    // These repeat the first referrer, with an address that may have lost its parameters since.
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    const isRepeat = load?.type === 'reload' || load?.type === 'back_forward'
    if (isRepeat && localStorage.getItem(rules.key)) return

    const visit: Record<string, string> = {}
    // eslint-disable-next-line no-restricted-syntax -- only a browser runs this
    const query = new URLSearchParams(location.search)
    for (const [field, parameter] of Object.entries(rules.parameters)) {
      const value = query.get(parameter)
      if (value) visit[field] = value.slice(0, rules.maxLength)
    }
    const from = document.referrer && new URL(document.referrer).hostname
    // A link inside the shop is no arrival, though it may still carry the first one's parameters.
    if (from === location.hostname) return
    if (from) visit.referrer = from

    if (Object.keys(visit).length > 0)
      localStorage.setItem(rules.key, JSON.stringify({ visit, until: Date.now() + rules.keptMs }))
  } catch {
    // Without storage, the order has no visit.
  }
}
