import { Agent, type IncomingMessage } from 'node:http'
import { isIP, type Socket } from 'node:net'
import { parse } from 'cookie'
import type { Request, RequestHandler, Response } from 'express'
import { createProxyServer } from 'httpxy'
import { declaresTooMuch, limitedBody } from './body-limit'
import type { ServerConfig } from './config'
import { PRIVATE_HEADERS } from './headers'
import { isDecodable, isFilePath, isPrivatePath } from './paths'
import { refuse } from './refuse'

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

type CmsProxy = {
  forward: RequestHandler
  upgrade: (request: IncomingMessage, socket: Socket, head: Buffer) => void
}

// Under the CMS's five seconds, or a request could go out on a connection that it is closing.
const IDLE_CONNECTION_MS = 3000

function sessionToken({ headers }: IncomingMessage): string | undefined {
  // Left encoded, so that it holds nothing a header can't.
  return parse(headers.cookie ?? '', { decode: (value) => value })['payload-token']
}

export const createCmsAgent = (): Agent =>
  new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS })

export function createCmsProxy(
  { cmsUrl, publicUrl }: ServerConfig,
  onAnswer?: (request: IncomingMessage, answer: IncomingMessage) => void,
): CmsProxy {
  const addresses = shopAddresses(publicUrl)
  const agent = createCmsAgent()
  const proxy = createProxyServer({ target: cmsUrl.origin })

  proxy.on('proxyRes', (answer, request) => {
    const { url = '/', headers } = request
    onAnswer?.(request, answer)
    const isPersonal = isPrivatePath(url) || (headers.authorization && !isFilePath(url))
    if (isPersonal) Object.assign(answer.headers, PRIVATE_HEADERS)
  })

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

  function send(request: Request, response: Response): Promise<void> {
    if (!request.headers['transfer-encoding']) return proxy.web(request, response, { agent })

    // On a connection of its own, which is cut so that the CMS never takes a part for the whole.
    const ownAgent = new Agent()
    const buffer = limitedBody(request, () => {
      if (!response.headersSent) refuse(request, response, 'too_large')
      ownAgent.destroy()
    })
    return proxy.web(request, response, { agent: ownAgent, buffer })
  }

  return {
    forward(request, response) {
      const token = sessionToken(request)
      if (isCrossSiteWrite(request) || (token && isForeignWrite(request, addresses)))
        return refuse(request, response, 'forbidden')
      if (!isDecodable(request.path)) return refuse(request, response, 'not_found')
      if (declaresTooMuch(request)) return refuse(request, response, 'too_large')
      if (token) request.headers.authorization ??= `JWT ${token}`
      stateOrigin(request, request.ip)

      send(request, response).catch(() => {
        if (!response.headersSent) refuse(request, response, 'unavailable')
        else if (!response.writableEnded) response.destroy()
      })
    },

    upgrade(request, socket, head) {
      stateOrigin(request)
      proxy.ws(request, socket, {}, head).catch(() => socket.destroy())
    },
  }
}
