import type { IncomingMessage } from 'node:http'
import { isIP, type Socket } from 'node:net'
import { parse } from 'cookie'
import type { RequestHandler } from 'express'
import { createProxyServer } from 'httpxy'
import { declaresTooMuch } from '../http/body-limit'
import type { ServerConfig } from '../http/config'
import { isDecodable, isFilePath } from '../http/paths'
import { refuse } from '../http/refuse'

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]']
const READS = ['GET', 'HEAD', 'OPTIONS']

/** The public address and, for a shop on this machine, its other names. */
function shopAddresses(publicUrl: URL): URL[] {
  if (!LOOPBACK_NAMES.includes(publicUrl.hostname)) return [publicUrl]
  return LOOPBACK_NAMES.map((hostname) => Object.assign(new URL(publicUrl), { hostname }))
}

/** Even without the cookie, another site's form could sign a visitor in to a stranger's account. */
function isCrossSiteWrite({ method = 'GET', headers }: IncomingMessage): boolean {
  return !READS.includes(method) && headers['sec-fetch-site'] === 'cross-site'
}

/** Whether a browser sent this write on behalf of some other site. */
function isForeignWrite({ method = 'GET', headers }: IncomingMessage, addresses: URL[]): boolean {
  if (READS.includes(method)) return false
  const { origin, host, 'sec-fetch-site': site } = headers
  if (origin && origin !== 'null') return !addresses.some((address) => address.origin === origin)

  // Our own no-referrer pages may send "null". Only programs send neither header.
  if (!origin && !site) return false
  return site !== 'same-origin' || !addresses.some((address) => address.host === host)
}

function sessionToken({ headers }: IncomingMessage): string | undefined {
  // Left encoded, so that it holds nothing a header can't.
  return parse(headers.cookie ?? '', { decode: (value) => value })['payload-token']
}

/** A program's own token, else the browser's cookie. */
export function authorizationOf(request: IncomingMessage): string | undefined {
  const token = sessionToken(request)
  return request.headers.authorization ?? (token ? `JWT ${token}` : undefined)
}

type CmsProxy = {
  /** Refuses what the CMS must not get, and readies the rest for it. */
  check: RequestHandler
  upgrade: (request: IncomingMessage, socket: Socket, head: Buffer) => void
}

export function createCmsProxy({ cmsUrl, publicUrl }: ServerConfig): CmsProxy {
  const addresses = shopAddresses(publicUrl)
  const proxy = createProxyServer({ target: cmsUrl.origin })

  /** The CMS trusts these headers, so nothing that a visitor put in them gets through. */
  function stateOrigin({ headers, socket }: IncomingMessage, visitor = ''): void {
    const address = addresses.find(({ host }) => host === headers.host) ?? publicUrl
    for (const name of Object.keys(headers)) {
      if (/^(x-forwarded-|forwarded$|x-real-ip$)/.test(name)) delete headers[name]
    }
    headers['x-forwarded-for'] = isIP(visitor) ? visitor : (socket.remoteAddress ?? '')
    headers['x-forwarded-host'] = address.host
    headers['x-forwarded-proto'] = address.protocol.slice(0, -1)
  }

  return {
    check(request, response, next) {
      const { headers } = request
      if (
        isCrossSiteWrite(request) ||
        (sessionToken(request) && isForeignWrite(request, addresses))
      )
        return refuse(request, response, 'forbidden')
      if (!isDecodable(request.path)) return refuse(request, response, 'not_found')
      if (declaresTooMuch(request)) return refuse(request, response, 'too_large')

      if (isFilePath(request.url) && READS.includes(request.method)) {
        // The CMS would look the person up, and a picture must load without the database.
        delete headers.authorization
        delete headers.cookie
      }
      const authorization = authorizationOf(request)
      if (authorization) headers.authorization = authorization
      stateOrigin(request, request.ip)
      next()
    },

    upgrade(request, socket, head) {
      stateOrigin(request)
      proxy.ws(request, socket, {}, head).catch(() => socket.destroy())
    },
  }
}
