import { Agent, type IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { parse } from 'cookie'
import type { RequestHandler } from 'express'
import { createProxyServer } from 'httpxy'
import type { ServerConfig } from './config'
import { PRIVATE_HEADERS } from './headers'
import { isForeignWrite, shopAddresses } from './origins'
import { isFilePath, isPrivatePath } from './paths'
import { refuse } from './refuse'

export type CmsProxy = {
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
  function stateOrigin({ headers, socket }: IncomingMessage): void {
    const address = addresses.find(({ host }) => host === headers.host) ?? publicUrl
    for (const name of Object.keys(headers)) {
      if (/^(x-forwarded-|forwarded$|x-real-ip$)/.test(name)) delete headers[name]
    }
    headers['x-forwarded-for'] = socket.remoteAddress ?? ''
    headers['x-forwarded-host'] = address.host
    headers['x-forwarded-proto'] = address.protocol.slice(0, -1)
  }

  return {
    forward(request, response) {
      const token = sessionToken(request)
      if (token && isForeignWrite(request, addresses)) return refuse(request, response, 'forbidden')
      if (token) request.headers.authorization ??= `JWT ${token}`
      stateOrigin(request)

      proxy.web(request, response, { agent }).catch(() => {
        if (response.headersSent) response.destroy()
        else refuse(request, response, 'unavailable')
      })
    },

    upgrade(request, socket, head) {
      stateOrigin(request)
      proxy.ws(request, socket, {}, head).catch(() => socket.destroy())
    },
  }
}
