import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

export const TWILIO_KEYS = {
  accountSid: `AC${'0'.repeat(32)}`,
  authToken: 'fake-auth-token',
  serviceSid: `VA${'0'.repeat(32)}`,
}

/** Numbers that end so are a landline, and one for which Twilio is down. */
export const ENDINGS = { landline: '0205', outage: '0500' }

const LIFE_MS = 10 * 60_000
const MAX_SENDS = 5
const MAX_CHECKS = 5
const TAKES: Record<string, string[]> = {
  '/Verifications': ['To', 'Channel', 'Locale'],
  '/VerificationCheck': ['To', 'Code'],
}

type Answer = [status: number, body: unknown]
type Verification = { code: string; sends: number; checks: number; endsAt: number }
type Message = { to: string; channel: string; locale: string | null; code: string }

const error = (status: number, code: number): Answer => [status, { status, code }]

/** Twilio Verify on loopback. `GET /messages` lists what the phones would have got. */
export async function startFakeTwilio(port = 0): Promise<{ url: string }> {
  const pending = new Map<string, Verification>()
  const messages: Message[] = []

  function start(to: string, form: URLSearchParams): Answer {
    const channel = form.get('Channel') ?? ''
    if (!['sms', 'whatsapp'].includes(channel)) return error(400, 60200)
    if (to.endsWith(ENDINGS.landline)) return error(403, 60205)
    // Until it is used or expires, a number gets the same code again.
    const fresh = { code: String(randomInt(1e5, 1e6)), sends: 0, checks: 0 }
    const verification = pending.get(to) ?? { ...fresh, endsAt: Date.now() + LIFE_MS }
    if (++verification.sends > MAX_SENDS) return error(429, 60203)
    pending.set(to, verification)
    messages.push({ to, channel, locale: form.get('Locale'), code: verification.code })
    return [201, { to, channel, status: 'pending', valid: false }]
  }

  function check(to: string, form: URLSearchParams): Answer {
    const [verification, code] = [pending.get(to), form.get('Code') ?? '']
    if (!/^\d{4,10}$/.test(code)) return error(400, 60200)
    if (!verification) return error(404, 20404)
    if (++verification.checks > MAX_CHECKS) return error(429, 60202)
    const valid = code === verification.code
    if (valid) pending.delete(to)
    return [200, { to, valid, status: valid ? 'approved' : 'pending' }]
  }

  function route({ method, url = '', headers }: IncomingMessage, form: URLSearchParams): Answer {
    const { accountSid, authToken, serviceSid } = TWILIO_KEYS
    if (url === '/messages') return [200, messages]
    if (headers.authorization !== `Basic ${btoa(`${accountSid}:${authToken}`)}`)
      return error(401, 20003)
    const [, action] = url.split(`/v2/Services/${serviceSid}`)
    if (method === 'GET' && action === '') return [200, { sid: serviceSid, code_length: 6 }]
    const takes = method === 'POST' && TAKES[action ?? '']
    if (!takes) return error(404, 20404)

    const to = form.get('To') ?? ''
    const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded')
    if (!isForm || !/^\+\d{8,15}$/.test(to) || [...form.keys()].some((key) => !takes.includes(key)))
      return error(400, 60200)
    if (to.endsWith(ENDINGS.outage)) return error(500, 20500)
    if ((pending.get(to)?.endsAt ?? 0) < Date.now()) pending.delete(to)
    return action === '/Verifications' ? start(to, form) : check(to, form)
  }

  const server = createServer(async (request, response) => {
    const [status, body] = route(request, new URLSearchParams(await text(request)))
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
}
