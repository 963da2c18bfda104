import type { Server } from 'node:http'
import type { ServerConfig } from './config'

const GRACE_MS = 8000
const SWEEP_MS = 100

/** On a signal it takes no more requests, and ends once those under way have their answer. */
export function listen(server: Server, { port, host }: ServerConfig): void {
  function stop(): void {
    server.close(() => process.exit())
    setInterval(() => server.closeIdleConnections(), SWEEP_MS)
    setTimeout(() => process.exit(), GRACE_MS)
  }

  process.once('SIGTERM', stop).once('SIGINT', stop)
  server.listen(port, host)
}
