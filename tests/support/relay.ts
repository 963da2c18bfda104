import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import { freePort } from '../../cli/system/ports'

/** A way to a loopback port that a test can open and cut. It starts cut. */
export async function createRelay(target: number | string) {
  const port = await freePort()
  const sockets = new Set<Socket>()
  const server = createServer((near) => {
    const far = connect(Number(target), '127.0.0.1')
    for (const end of [near, far]) sockets.add(end.on('error', () => end.destroy()))
    near.pipe(far).pipe(near)
  })
  return {
    port,
    open: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    cut() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
