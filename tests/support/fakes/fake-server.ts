import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { json, page } from './common/answers'
import { apiOf, type Outcome } from './common/api'
import { controller, readFault } from './common/controls'
import { choose, showPage } from './common/hosted-page'
import type { Fault, Payment } from './common/payment'
import type { Context, Provider } from './common/provider'
import { readJson } from './common/validation'
import { withQuery } from './common/values'

/**
 * Serves a fake provider on loopback. Beside the provider's API, it has:
 *
 *   GET, POST /pay/{id}           the hosted page
 *   GET /voucher/{id}             a cash voucher
 *   POST /control/{id}/{control}  one of common/controls.ts, or of the provider's actions
 *   POST /control/all/fault       a fault for every payment, and for new ones
 *   POST /control/all/list        every payment
 */
export async function startFake<Held extends Payment>(
  define: (context: Context<Held>) => Provider<Held>,
  { port = 0, webhookUrl }: { port?: number; webhookUrl: string | URL },
) {
  type Event = Held['events'][number]

  const server = createServer(async (request, response) => {
    try {
      const outcome = await route(request, await text(request))
      if (outcome === 'lose') response.destroy()
      else if (outcome !== 'hang') {
        const headers = { 'content-type': 'application/json', ...outcome.headers }
        response.writeHead(outcome.status, headers).end(outcome.body)
      }
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const payments = new Map<string, Held>()
  const everyone: { fault: Fault | null } = { fault: null }
  const provider = define({ url, webhookUrl: String(webhookUrl), payments, emit })
  const callApi = apiOf(provider, payments, everyone)
  const control = controller(provider, send)

  async function send(event: Event, isForged: boolean) {
    const { body, headers, query } = provider.deliver(event, isForged)
    const response = await fetch(withQuery(webhookUrl, query), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body,
    }).catch(() => null)
    await response?.arrayBuffer().catch(() => null)
    return response?.status
  }

  function emit(payment: Held, event: Event) {
    payment.events.push(event)
    if (!payment.held) void send(event, false)
  }

  async function controlAll(name: string, input: unknown) {
    if (name === 'list')
      return Promise.all([...payments.values()].map((payment) => control(payment, 'show', {})))
    if (name !== 'fault') throw new Error(`There is no control called ${name} for all payments`)
    everyone.fault = readFault(input)
    return everyone
  }

  async function route(request: IncomingMessage, body: string): Promise<Outcome> {
    const address = new URL(request.url ?? '/', url)
    const [, area = '', id = '', name = ''] = address.pathname.split('/')
    if (!['control', 'pay', 'voucher'].includes(area)) return callApi(request, address, body)
    if (area === 'control' && id === 'all') return json(await controlAll(name, readJson(body)))

    const payment = payments.get(id)
    if (!payment) return provider.error(404)
    if (area === 'control') return json(await control(payment, name, readJson(body)))
    if (area === 'voucher') return page('Fake voucher')
    return request.method === 'GET' ? showPage(provider, payment) : choose(provider, payment, body)
  }

  async function stop() {
    const closed = once(server.close(), 'close')
    // A `hang` leaves its connection open.
    server.closeAllConnections()
    await closed
  }

  return { url, stop }
}
