import type { AnalyticsVendor } from '@vitrina/shared/settings/analytics-ids'

const GOOGLE_TAGS = 'https://*.googletagmanager.com'
const GOOGLE_HITS = `${GOOGLE_TAGS} https://*.google-analytics.com`
const META_SCRIPTS = 'https://connect.facebook.net'
const META_HITS = 'https://www.facebook.com'

const ALLOWED: Record<AnalyticsVendor, string[]> = {
  // Analytics without its advertising features. It also collects at analytics. and www.google.com.
  google: [
    `script-src ${GOOGLE_TAGS}`,
    `img-src ${GOOGLE_HITS}`,
    `connect-src ${GOOGLE_HITS} https://*.google.com`,
    "form-action 'none'",
  ],
  // An event too long for an address goes as a form, into a frame.
  meta: [
    `script-src ${META_SCRIPTS}`,
    `img-src ${META_HITS} ${META_SCRIPTS}`,
    `connect-src ${META_HITS} ${META_SCRIPTS}`,
    `form-action ${META_HITS}`,
    `frame-src ${META_HITS}`,
  ],
}

/** The only policy that names a vendor's hosts. */
export function framePolicy(vendor: AnalyticsVendor): string {
  const closed = ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'self'"]
  return [...closed, ...ALLOWED[vendor]].join('; ')
}
