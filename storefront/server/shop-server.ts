import { createServer, type Server } from 'node:http'
import compression from 'compression'
import express, { type ErrorRequestHandler, type RequestHandler } from 'express'
import { createCmsProxy } from './cms-proxy'
import type { ServerConfig } from './config'
import { pageHeaders, securityHeaders } from './headers'
import { isCmsPath, isForbiddenPath } from './paths'
import { refuse } from './refuse'

/** What differs between a build and hot reload. */
export type Site = { assets: RequestHandler; pages: RequestHandler }

const onlyReads: RequestHandler = (request, response, next) => {
  if (request.method === 'GET' || request.method === 'HEAD') return next()
  response.set('Allow', 'GET, HEAD').sendStatus(405)
}

const onError: ErrorRequestHandler = (error, request, response, next) => {
  if (response.headersSent) return next(error)
  console.error(error)
  refuse(request, response, 'failed')
}

/** Every request meets these steps in order. */
export function createShopServer(config: ServerConfig, { assets, pages }: Site): Server {
  const cms = createCmsProxy(config)
  const app = express()
    .disable('x-powered-by')
    .use(securityHeaders, compression())
    .use((request, response, next) => {
      if (isForbiddenPath(request.url)) return refuse(request, response, 'not_found')
      return isCmsPath(request.url) ? cms.forward(request, response, next) : next()
    })
    .use(onlyReads, assets, pageHeaders, pages)
    .use(onError)

  // The only websocket is Next's hot reload.
  return createServer(app).on('upgrade', (request, socket, head) => {
    const { url = '/' } = request
    if (url.startsWith('/_next/') && !isForbiddenPath(url))
      cms.upgrade(request, request.socket, head)
    else socket.destroy()
  })
}
