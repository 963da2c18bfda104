import type { IncomingMessage } from 'node:http'

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]']
const READS = ['GET', 'HEAD', 'OPTIONS']

/** The public address and, for a shop on this machine, its other names. */
export function shopAddresses(publicUrl: URL): URL[] {
  if (!LOOPBACK_NAMES.includes(publicUrl.hostname)) return [publicUrl]
  return LOOPBACK_NAMES.map((hostname) => Object.assign(new URL(publicUrl), { hostname }))
}

/** Even without the cookie, another site's form could sign a visitor in to a stranger's account. */
export function isCrossSiteWrite({ method = 'GET', headers }: IncomingMessage): boolean {
  return !READS.includes(method) && headers['sec-fetch-site'] === 'cross-site'
}

/** Whether a browser sent this write on behalf of some other site. */
export function isForeignWrite(
  { method = 'GET', headers }: IncomingMessage,
  addresses: URL[],
): boolean {
  if (READS.includes(method)) return false
  const { origin, host, 'sec-fetch-site': site } = headers
  if (origin && origin !== 'null') return !addresses.some((address) => address.origin === origin)

  // Our own no-referrer pages may send "null". Only programs send neither header.
  if (!origin && !site) return false
  return site !== 'same-origin' || !addresses.some((address) => address.host === host)
}
