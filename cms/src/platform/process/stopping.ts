import { subscribe } from 'node:diagnostics_channel'
import type { Server, ServerResponse } from 'node:http'

const GRACE_MS = 8000
const SWEEP_MS = 100

// Next gives instrumentation.ts and the routes a copy each of this module.
const shared = globalThis as { isVitrinaStopping?: boolean }

export function isStopping(): boolean {
  return shared.isVitrinaStopping === true
}

/**
 * On a signal Next ends once its last connection has closed, which a storefront that keeps using
 * one never lets happen. This closes each as soon as its request has been answered.
 */
export function drainOnSignal(): void {
  let server: Server | undefined
  // Next hands its server to no one.
  subscribe('http.server.request.start', (message) => {
    const started = message as { server: Server; response: ServerResponse }
    server = started.server
    if (isStopping()) started.response.setHeader('Connection', 'close')
  })

  function stop(): void {
    shared.isVitrinaStopping = true
    setInterval(() => server?.closeIdleConnections(), SWEEP_MS)
    setTimeout(() => {
      console.error('Stopping with requests still open.')
      process.exit(1)
    }, GRACE_MS)
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)
}
