import { createServer, type RequestListener, type Server } from 'node:http'
import compression from 'compression'
import express, { type ErrorRequestHandler, type RequestHandler } from 'express'
import { logError } from '../src/lib/log-error'
import type { RenderPage } from './cache/public-reads'
import { createCmsProxy } from './cms/cms-proxy'
import { createRelay } from './cms/relay'
import type { ServerConfig } from './http/config'
import { cmsPolicy, pageHeaders, securityHeaders } from './http/headers'
import { isCmsPath, isEventStreamPath, isForbiddenPath } from './http/paths'
import { refuse } from './http/refuse'
import { pictureFolder } from './pictures/picture-folder'
import { serveFromCms } from './serving/serve-from-cms'
import { servePublic } from './serving/serve-public'
import { serveUncached } from './serving/serve-uncached'
import { startTraffic } from './serving/traffic'

interface Build {
  assets: RequestHandler
  render: RenderPage
}

/** It has no cache, queues or time limits, since compiling a page can take a minute. */
interface Unbuilt {
  assets: RequestHandler
  pages: RequestHandler
  /** Hot reload needs what the Content Security Policy forbids. */
  reloads?: boolean
}

const onlyReads: RequestHandler = (request, response, next) => {
  if (request.method === 'GET' || request.method === 'HEAD') return next()
  response.set('Allow', 'GET, HEAD').sendStatus(405)
}

/** Pages are rendered from an address that is built with these. */
const onlyValidHosts: RequestHandler = (request, response, next) => {
  const hosts = [request.headers.host, request.hostname].filter(Boolean)
  if (hosts.every((host) => URL.canParse(`http://${host}`))) return next()
  refuse(request, response, 'invalid')
}

/** Compressing would hold a stream's events back. */
const isWorthCompressing: typeof compression.filter = (request, response) =>
  !isEventStreamPath(request.originalUrl) && compression.filter(request, response)

const onError: ErrorRequestHandler = (error, request, response, next) => {
  if (response.headersSent) return next(error)
  logError(error)
  refuse(request, response, 'failed')
}

interface Handlers {
  /** False, having done nothing, for a request that is not for the cache. */
  cached?: (...asked: Parameters<RequestListener>) => boolean
  fromCms: RequestHandler
  pages: RequestHandler
}

function handlersOf(server: Server, config: ServerConfig, site: Build | Unbuilt): Handlers {
  const relay = createRelay(config.cmsUrl)
  if ('pages' in site)
    return { fromCms: (request, response) => relay(request, response).answered, pages: site.pages }

  const traffic = startTraffic(server, config, site.render)
  return {
    cached: (request, response) => servePublic(request, response, traffic),
    fromCms: serveFromCms(relay, traffic),
    pages: serveUncached(traffic),
  }
}

/** Every request meets these steps in order. */
export function createShopServer(config: ServerConfig, site: Build | Unbuilt): Server {
  const server = createServer()
  const { cached, fromCms, pages } = handlersOf(server, config, site)
  const cms = createCmsProxy(config)
  const pictures = config.mediaDir ? [pictureFolder(config.mediaDir)] : []
  const toCms = express.Router().use(cms.check, ...pictures, fromCms)
  const reloads = 'reloads' in site && site.reloads

  const app = express()
    .disable('x-powered-by')
    .set('trust proxy', config.trustedProxies)
    .use((request, response, next) => {
      response.set(securityHeaders(config.publicUrl))
      return reloads ? next() : cmsPolicy(request, response, next)
    })
    .use(compression({ filter: isWorthCompressing }))
    .use((request, response, next) => {
      if (isForbiddenPath(request.url)) return refuse(request, response, 'not_found')
      return isCmsPath(request.url) ? toCms(request, response, next) : next()
    })
    .use(onlyReads, onlyValidHosts, site.assets, pageHeaders, pages)
    .use(onError)

  // Ahead of Express, whose own work would be most of a cached answer's time.
  server.on('request', (request, response) => {
    if (!cached?.(request, response)) app(request, response)
  })

  // The only websocket is Next's hot reload.
  return server.on('upgrade', (request, socket, head) => {
    const { url = '/' } = request
    if (url.startsWith('/_next/') && !isForbiddenPath(url))
      cms.upgrade(request, request.socket, head)
    else socket.destroy()
  })
}
