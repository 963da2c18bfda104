import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { IncomingMessage, RequestListener, Server } from 'node:http'
import { createRequestListener } from '@remix-run/node-fetch-server'
import { handleEndpoints, type SanitizedConfig } from 'payload'

const REQUEST_STARTED = 'http.server.request.start'
// Plain paths only. Next redirects or rewrites some that are spelled in other ways.
const OWN_ROUTE = /^\/api\/(shop|staff|internal|health)(\/[\w-]+)*(\?|$)/
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE']

function isOwnRoute({ method = '', url = '' }: IncomingMessage): boolean {
  return METHODS.includes(method) && OWN_ROUTE.test(url)
}

/**
 * Hands the shop's own routes from Node's server straight to Payload, because Next's routing costs
 * more than most of them. Next gives its server to no one, so it is taken from the next request.
 */
export function answerBeforeNext(config: Promise<SanitizedConfig>): void {
  const payload = createRequestListener((request) => handleEndpoints({ config, request }), {
    host: 'localhost',
  })

  subscribe(REQUEST_STARTED, function stepInFront(message) {
    unsubscribe(REQUEST_STARTED, stepInFront)
    const { server } = message as { server: Server }
    const [next] = server.listeners('request') as [RequestListener]
    server.off('request', next).on('request', (request, response) => {
      ;(isOwnRoute(request) ? payload : next)(request, response)
    })
  })
}
