/** `GET /api/shop/redirect?path=…`: where an address that has no page leads. 404 if nowhere. */
export const REDIRECT_PATH = '/shop/redirect'

export interface RedirectView {
  to: string
  /** It is the best there is until the owner makes the page. */
  isTemporary?: boolean
}

/** Outdates every cached `RedirectView`. */
export const REDIRECTS_TAG = 'redirects'

export const MAX_PATH_LENGTH = 500

/** The storefront's pages that are always there, which no redirect may start from. */
export const FIXED_PAGES = [
  ...['/', '/products', '/collections', '/search', '/wishlist', '/cart', '/checkout', '/orders'],
  ...['/about', '/contact', '/blog', '/account', '/account/create', '/account/verify'],
  ...['/account/forgot-password', '/account/reset-password'],
]

/** An item of `GET /api/staff/redirects`, newest first. It takes `q`, `page` and `limit`. */
export interface StaffRedirect {
  id: string
  from: string
  to: string
  /** `unused`: a page has come to be at `from`. `broken`: there is none at the end. */
  state: 'working' | 'unused' | 'broken'
}

/** `GET /api/staff/missing-pages` gives `{ items }`: the commonest that still lead nowhere. */
export interface MissingPage {
  id: string
  path: string
  visits: number
  lastSeenAt: string
}

/** A storefront posts `{ visits: [[path, count]] }` here, with at most this many paths. */
export const MISSING_PAGES_PATH = '/internal/missing-pages'
export const MAX_PATHS_REPORTED = 100
