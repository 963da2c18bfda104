import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll } from 'vitest'
import type { Payment } from '../common/payment'
import type { Context, Provider } from '../common/provider'
import { startFake } from '../fake-server'

interface Webhook {
  query: URLSearchParams
  headers: IncomingHttpHeaders
  body: string
}

/** Starts a fake for one test file, with a listener in the shop's place. */
export async function useFake<Held extends Payment>(
  define: (context: Context<Held>) => Provider<Held>,
) {
  const received: Webhook[] = []
  const shop = createServer(async (request, response) => {
    const query = new URLSearchParams(request.url?.split('?')[1])
    received.push({ query, headers: request.headers, body: await text(request) })
    response.end()
  })
  await once(shop.listen(0, '127.0.0.1'), 'listening')
  const webhookUrl = `http://127.0.0.1:${(shop.address() as AddressInfo).port}/webhook`
  const { url, stop } = await startFake(define, { webhookUrl })
  afterAll(async () => {
    await stop()
    shop.close().closeAllConnections()
  })

  async function at(id: string, control: string, options: object = {}) {
    const request = { method: 'POST', body: JSON.stringify(options) }
    const response = await fetch(`${url}/control/${id}/${control}`, request)
    if (!response.ok) throw new Error(await response.text())
    return response.json()
  }

  /** Sends a held payment's events, and gives them as they arrived. */
  async function webhooks(id: string, options: object = {}) {
    received.length = 0
    await at(id, 'send', options)
    await at(id, 'change', { events: [] })
    return received.splice(0)
  }

  async function buttons(id: string) {
    const page = await (await fetch(`${url}/pay/${id}`)).text()
    return [...page.matchAll(/>([^<]+)<\/button>/g)].map(([, label]) => label)
  }

  async function press(id: string, action: string) {
    const body = new URLSearchParams({ action })
    const response = await fetch(`${url}/pay/${id}`, { method: 'POST', body, redirect: 'manual' })
    return response.headers.get('location')
  }

  return { url, webhookUrl, at, webhooks, buttons, press }
}
