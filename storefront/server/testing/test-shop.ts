import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import {
  createServer,
  request,
  type IncomingHttpHeaders,
  type RequestOptions,
  type Server,
} from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { brotliCompressSync } from 'node:zlib'
import { afterAll, beforeEach } from 'vitest'
import { readConfig } from '../http/config'
import { createShopServer } from '../shop-server'
import { staticAssets } from '../static-assets'

type Message = { headers: IncomingHttpHeaders; body: string }
type Options = RequestOptions & { body?: string | Buffer }

const servers: Server[] = []
/** What reached the stand-in for the CMS during this test. */
export const received: (Message & { url?: string })[] = []
export const COOKIE = { cookie: 'locale=es; payload-token=abc.def' }

async function start(server: Server) {
  servers.push(server.listen(0, '127.0.0.1'))
  await once(server, 'listening')
  return (server.address() as AddressInfo).port
}

const folder = mkdtempSync(join(tmpdir(), 'vitrina-assets-'))
mkdirSync(join(folder, 'assets'))
writeFileSync(join(folder, 'assets/app-1.js'), 'let a')
writeFileSync(join(folder, 'assets/app-1.js.br'), brotliCompressSync('let a'))

const cms = createServer(async (incoming, response) => {
  if (incoming.url === '/api/crash') return incoming.socket.destroy()
  if (incoming.url === '/api/half') return response.write('half', () => incoming.socket.destroy())
  if (incoming.url === '/api/endless') return response.write('first part')
  const body = await text(incoming).catch(() => null)
  if (body === null) return
  received.push({ url: incoming.url, headers: incoming.headers, body })
  response.setHeader('Cache-Control', 'public, max-age=60').end('cms')
}).on('upgrade', (_, socket) =>
  socket.end(
    'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  ),
)
const cmsUrl = new URL(`http://127.0.0.1:${await start(cms)}`)

export function startShop(publicUrl: string, proxies?: string) {
  return start(
    createShopServer(
      readConfig({ CMS_URL: cmsUrl.href, PUBLIC_URL: publicUrl, TRUSTED_PROXIES: proxies }),
      { assets: staticAssets(folder), pages: (_, response) => response.send('page '.repeat(500)) },
    ),
  )
}

const localShop = await startShop('http://localhost:3000')
export const publicShop = await startShop('https://shop.example')

export function send(path: string, { port = localShop, body = '', ...options }: Options = {}) {
  return request({ host: '127.0.0.1', port, path, ...options }).end(body)
}

export async function ask(path: string, options?: Options) {
  const [response] = await once(send(path, options), 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

beforeEach(() => void received.splice(0))

afterAll(() => {
  servers.forEach((server) => server.close().closeAllConnections())
  rmSync(folder, { recursive: true })
})
