import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
  type ECDH,
} from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'

/** The origin that its subscriptions name. Nothing goes there while PUSH_API_URL names this fake. */
const SERVICE = 'https://fcm.googleapis.com'

interface Browser {
  serverKey: string
  curve: ECDH
  auth: Buffer
  messages: unknown[]
  tries: number
  statuses: number[]
}

const bytes = (text: string) => Buffer.from(text, 'base64url')
const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length))

/** As a browser does, by RFC 8291, and with none of the sender's library. */
function decrypt(body: Buffer, { curve, auth }: Browser) {
  const salt = body.subarray(0, 16)
  const keyEnd = 21 + body.readUInt8(20)
  const senderKey = body.subarray(21, keyEnd)
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey])
  const secret = derive(curve.computeSecret(senderKey), auth, info, 32)
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(body.subarray(-16))
  const padded = Buffer.concat([decipher.update(body.subarray(keyEnd, -16)), decipher.final()])
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString())
}

/** By RFC 8292: a live token for this service, signed with the key that the browser was given. */
function isSignedWith(serverKey: string, authorization = '') {
  const [, signed = '', signature = '', key] =
    /^vapid t=(\S+)\.(\S+), k=(\S+)$/.exec(authorization) ?? []
  if (key !== serverKey) return false
  const [x, y] = [1, 33].map((at) => bytes(key).toString('base64url', at, at + 32))
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
  const { aud, exp, sub } = JSON.parse(bytes(signed.split('.')[1] ?? '').toString())
  const isLive = aud === SERVICE && exp * 1000 > Date.now() && /^(https|mailto):/.test(sub)
  const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const
  return isLive && verify('sha256', Buffer.from(signed), signer, bytes(signature))
}

/**
 * A push service and its browsers, on loopback. Beside `POST /fcm/send/{id}` it has:
 *
 *   POST /control       `{ serverKey }` gives a new subscription
 *   GET /control/{id}   `{ messages, tries }`: what it took, decrypted, and how often it was asked
 *   POST /control/{id}  `{ statuses }` to answer its next pushes with
 */
export async function startFakePush() {
  const browsers = new Map<string | undefined, Browser>()

  function subscribe({ serverKey }: Pick<Browser, 'serverKey'>) {
    const [id, curve, auth] = [randomUUID(), createECDH('prime256v1'), randomBytes(16)]
    const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') }
    browsers.set(id, { serverKey, curve, auth, messages: [], tries: 0, statuses: [] })
    return { endpoint: `${SERVICE}/fcm/send/${id}`, keys }
  }

  function receive(browser: Browser, headers: IncomingHttpHeaders, body: Buffer) {
    browser.tries++
    const chosen = browser.statuses.shift()
    if (chosen) return chosen
    if (!isSignedWith(browser.serverKey, headers.authorization)) return 403
    if (!headers.ttl || headers['content-encoding'] !== 'aes128gcm') return 400
    browser.messages.push(decrypt(body, browser))
    return 201
  }

  const server = createServer(async (request, response) => {
    const { url = '', method, headers } = request
    try {
      const body = await buffer(request)
      if (url === '/control') return response.end(JSON.stringify(subscribe(JSON.parse(`${body}`))))
      const browser = browsers.get(url.split('/').at(-1))
      if (!browser) return response.writeHead(404).end()
      // A redirect leads back here, so one that is followed shows in `tries`.
      if (!url.startsWith('/control/'))
        return response.writeHead(receive(browser, headers, body), { location: url }).end()
      if (method === 'POST') browser.statuses = JSON.parse(`${body}`).statuses
      response.end(JSON.stringify({ messages: browser.messages, tries: browser.tries }))
    } catch (error) {
      response.writeHead(400).end(String(error))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
}
