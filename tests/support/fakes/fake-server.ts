import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

export const newId = (prefix) => `${prefix}${randomBytes(8).toString('hex')}`
export const json = (body, status = 200) => ({ status, body: JSON.stringify(body) })
export const redirect = (location) => ({ status: 303, headers: { location }, body: '' })

export function page(title, buttons = {}) {
  const forms = Object.entries(buttons).map(
    ([action, label]) => `<button name="action" value="${action}">${label}</button>`,
  )
  return {
    status: 200,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: `<!doctype html><html lang="en"><title>${title}</title><h1>${title}</h1><form method="post">${forms.join(' ')}</form>`,
  }
}

/**
 * What both fakes share. A provider gives its `api` routes, the `actions` that a buyer or a dashboard
 * can take on a payment, its hosted `page`, and how it signs events.
 *
 *   GET, POST /pay/{id}          the hosted page
 *   POST /control/{id}/{action}  an action, or `show`, `hold`, `send` or `fault`
 *   POST /control/all/fault      a fault for every payment, and for new ones
 */
export async function startFake(define, { port, webhookUrl }) {
  const payments = new Map()
  const answered = new Map()
  const everyone = { fault: null }

  async function send(event, { forged = false } = {}) {
    const body = JSON.stringify(event, null, 2)
    const headers = { 'content-type': 'application/json', ...provider.sign(forged ? '{}' : body) }
    const response = await fetch(webhookUrl, { method: 'POST', headers, body }).catch(() => null)
    await response?.arrayBuffer()
    return response?.status
  }

  function emit(payment, event) {
    payment.events.push(event)
    if (!payment.held) void send(event)
  }

  const server = createServer(async (request, response) => {
    try {
      const answer = await route(request, await text(request))
      if (answer === 'lose') response.destroy()
      else if (answer !== 'hang') {
        const headers = { 'content-type': 'application/json', ...answer.headers }
        response.writeHead(answer.status, headers).end(answer.body)
      }
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const provider = define({ url, payments, emit })

  const controls = {
    ...provider.actions,
    show: () => {},
    hold: (payment) => void (payment.held = true),
    fault: (target, fault) => void (target.fault = fault.kind ? fault : null),
    /** Sends every event so far, `times` over and all at once. Gives the shop's statuses. */
    async send(payment, { times = 1, reversed = false, forged = false }) {
      const events = reversed ? payment.events.toReversed() : payment.events
      const copies = Array.from({ length: times }, () => events).flat()
      return Promise.all(copies.map((event) => send({ ...event, id: newId('evt_') }, { forged })))
    },
  }

  /** `error` answers 500, `refuse` 400, `hang` never; `lose` does the work and drops the line. */
  function callApi(request, address, body) {
    const call = `${request.method} ${address.pathname}`
    const [, handle] = provider.api.find(([pattern]) => pattern.test(call)) ?? []
    if (!handle) return provider.error(404)
    if (!provider.isAuthorized(request.headers, call)) return provider.error(401)

    const mentioned = `${request.url} ${body}`
    const payment = [...payments.values()].find(
      ({ id, charge }) => mentioned.includes(id) || mentioned.includes(charge),
    )
    const fault = payment?.fault ?? everyone.fault
    const kind = fault && call.includes(fault.only ?? '') ? fault.kind : null
    if (kind === 'hang') return 'hang'
    if (kind === 'error' || kind === 'refuse') return provider.error(kind === 'error' ? 500 : 400)

    const key = request.headers[provider.keyHeader]
    const earlier = answered.get(key)
    if (earlier && earlier.body !== body) return provider.error(400)
    const query = address.searchParams
    const answer = earlier?.answer ?? handle({ payment, body, query })
    if (key) answered.set(key, { body, answer })
    return kind === 'lose' ? 'lose' : answer
  }

  async function route(request, body) {
    const address = new URL(request.url, url)
    const [, area, id, action] = address.pathname.split('/')
    if (!['control', 'pay', 'voucher'].includes(area)) return callApi(request, address, body)
    if (id === 'all' && action === 'list') return json([...payments.values()])

    const payment = id === 'all' ? everyone : payments.get(id)
    if (!payment) return provider.error(404)
    if (area === 'control')
      return json((await controls[action](payment, JSON.parse(body))) ?? payment)
    if (area === 'voucher') return page('Fake OXXO voucher')
    if (request.method === 'GET') return provider.page(payment)

    const choice = new URLSearchParams(body).get('action')
    if (choice === 'cancel') return redirect(payment.cancelUrl)
    return provider.choose(payment, choice)
  }

  return { url }
}
