import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { Failure } from './failure'

export const LOOPBACK = '127.0.0.1'

async function probe(port: number, host: string): Promise<number> {
  const server = createServer().listen(port, host)
  await once(server, 'listening')
  const address = server.address()
  await new Promise((resolve) => server.close(resolve))
  return typeof address === 'object' && address ? address.port : port
}

/**
 * A free port on loopback: the preferred one if it is. From 32768 up, the system could give it to
 * another program before the caller opens it.
 */
export function freePort(preferred = randomInt(20_000, 32_768)): Promise<number> {
  return probe(preferred, LOOPBACK).catch(() => probe(0, LOOPBACK))
}

export async function requireFreePort(port: number, host: string): Promise<void> {
  await probe(port, host).catch((error: NodeJS.ErrnoException) => {
    const another = `PORT=${port < 1024 || port === 65535 ? 3000 : port + 1} npm start`
    if (error.code === 'EADDRINUSE') {
      throw new Failure(
        `Port ${port} is in use: stop what uses it, or pick another, as in ${another}.`,
      )
    }
    if (error.code === 'EACCES') {
      throw new Failure(`This user may not open port ${port}: pick another, as in ${another}.`)
    }
    throw new Failure(`HOST ${host} is not an address of this computer: use 127.0.0.1 or 0.0.0.0.`)
  })
}
