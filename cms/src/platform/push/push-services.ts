/** The hosts of the browsers' own services. The shop posts to no other. */
const SERVICES = [
  // Chrome, and most browsers built on it.
  /^fcm\.googleapis\.com$/,
  /^jmt\d+\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[a-z\d-]+\.push\.apple\.com$/,
  // Edge on Windows.
  /^[a-z\d-]+\.notify\.windows\.com$/,
]

export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false
  const { protocol, host, username, password } = new URL(endpoint)
  // `host` has the port too, unless that is the usual one.
  return protocol === 'https:' && !username && !password && SERVICES.some((it) => it.test(host))
}
