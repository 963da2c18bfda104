import { once } from 'node:events'
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { LOOPBACK } from '../../cli/system/ports'
import { shopUrl } from '../support/api'

const STARTED = [shopUrl, process.env.STRIPE_API_URL]
/** From the shop's own origin, which its content policy allows. */
const SCRIPT = `${shopUrl}/before-the-page.js`

async function relay(answer: IncomingMessage, response: ServerResponse): Promise<void> {
  const { statusCode = 502, headers } = answer
  if (!headers['content-type']?.startsWith('text/html'))
    return void pipeline(answer, response.writeHead(statusCode, headers), () => undefined)
  delete headers['content-length']
  const page = await text(answer)
  response.writeHead(statusCode, headers)
  response.end(page.replace('<head>', `<head><script src="${SCRIPT}"></script>`))
}

/**
 * A browser's proxy, until the test ends. It reaches only the servers of this run, and starts each
 * of the shop's pages with `scripts`. Gives its address.
 */
export async function startGate(scripts: (() => void)[]): Promise<string> {
  const calls = scripts.map((script) => `;(${script})()`).join('\n')
  const server = createServer((asked, response) => {
    const { url = '', method } = asked
    if (url === SCRIPT) {
      response.writeHead(200, { 'Content-Type': 'text/javascript' })
      return response.end(`document.currentScript.remove()${calls}`)
    }
    if (!STARTED.some((origin) => url.startsWith(`${origin}/`)))
      return response.writeHead(403).end()
    const headers = { ...asked.headers, 'accept-encoding': 'identity' }
    const sent = request(url, { method, headers }, (answer) =>
      relay(answer, response).catch(() => response.destroy()),
    )
    pipeline(asked, sent, (error) => error && response.destroy())
    return sent.on('error', () => response.destroy())
  })
  // With no listener for CONNECT, Node closes every request for HTTPS.
  await once(server.listen(0, LOOPBACK), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `${LOOPBACK}:${(server.address() as AddressInfo).port}`
}
