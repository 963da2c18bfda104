import type { Server, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { setFlagsFromString } from 'node:v8'
import type { ServerConfig } from './http/config'
import { isEventStreamPath } from './http/paths'

const GRACE_MS = 8000
const SWEEP_MS = 100

/** On a signal it takes no more requests, and ends once those under way have their answer. */
export function listen(server: Server, { port, host }: ServerConfig): void {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)))
  })

  const streams = new Set<ServerResponse>()
  server.on('request', ({ url = '' }, response) => {
    if (isEventStreamPath(url)) streams.add(response.on('close', () => streams.delete(response)))
  })

  function sweep(): void {
    // They would never end by themselves, and their pages connect again.
    for (const stream of streams) stream.destroy()
    server.closeIdleConnections()
    // Node doesn't count as idle those that a browser opened in case it needed them.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy()
  }

  function stop(): void {
    if (!server.listening) return
    server.close(() => process.exit())
    // A connection that is kept busy would otherwise bring new requests until the grace ends.
    server.prependListener('request', (_request, response) =>
      response.setHeader('Connection', 'close'),
    )
    setInterval(sweep, SWEEP_MS)
    setTimeout(() => {
      console.error('Stopping with requests still open.')
      process.exit(1)
    }, GRACE_MS)
  }

  // V8 would let the heap grow fourfold between collections, which a small server can't spare.
  setFlagsFromString('--heap-growing-percent=40')
  // Not `once`: a service manager's signal is followed by that of `npm start`.
  server.listen(port, host, () => process.on('SIGTERM', stop).on('SIGINT', stop))
}
