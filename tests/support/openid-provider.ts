import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import Provider from 'oidc-provider'

const CLIENT = { clientId: 'tienda', clientSecret: 'a-secret-of-the-test-client' }

// The library's own pages would load a font from Google.
const LOGIN_PAGE = `<!doctype html><title>Test provider</title><form method="post">
<label>Email <input name="email"></label>
<label><input type="checkbox" name="verified" checked> Verified</label>
<button>Allow</button> <button name="deny" value="yes">Deny</button></form>`

/** A real OpenID Connect provider on loopback, which believes whatever its login form is told. */
export async function startOpenIdProvider(shopUrl, { port = 0, ...settings } = {}) {
  const server = createServer()
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const issuer = `http://127.0.0.1:${server.address().port}`
  const people = new Map()
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [`${shopUrl}/api/shop/account/providers/oidc/return`],
      },
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['test'] },
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 600, Session: 60 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people.get(sub) }) }),
    ...settings,
  })

  async function interact(request, response) {
    if (request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE)
    const { email, verified, name, deny, ...form } = Object.fromEntries(
      new URLSearchParams(await text(request)),
    )
    if (deny) return provider.interactionFinished(request, response, { error: 'access_denied' })
    const accountId = form.sub ?? email
    people.set(accountId, { email, email_verified: Boolean(verified), name })
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId })
    grant.addOIDCScope('openid email profile')
    const result = { login: { accountId }, consent: { grantId: await grant.save() } }
    return provider.interactionFinished(request, response, result)
  }

  const serve = provider.callback()
  server.on('request', (request, response) =>
    (request.url.startsWith('/interaction/') ? interact : serve)(request, response),
  )

  async function stop() {
    const closed = once(server.close(), 'close')
    server.closeAllConnections()
    await closed
  }

  return { details: { label: 'Llave', issuer, ...CLIENT }, stop }
}

/** Does at the provider what a person would. Gives the address that it sends them back to. */
export async function visitProvider(url, person) {
  const { origin } = new URL(url)
  const cookies = new Map()
  let next = new URL(url)
  while (next.origin === origin) {
    const isLogin = next.pathname.startsWith('/interaction/')
    const response = await fetch(next, {
      redirect: 'manual',
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      ...(isLogin && { method: 'POST', body: new URLSearchParams({ verified: 'on', ...person }) }),
    })
    for (const line of response.headers.getSetCookie())
      cookies.set(...line.split(';')[0].split('='))
    if (!response.headers.has('location')) throw new Error(await response.text())
    next = new URL(response.headers.get('location'), origin)
  }
  return next
}
