import { randomUUID } from 'node:crypto'

export const shopUrl = process.env.SHOP_URL
export const ownerLogin = { email: process.env.OWNER_EMAIL, password: process.env.OWNER_PASSWORD }

export const unique = (prefix = 't') => `${prefix}${randomUUID().slice(0, 8)}`

/** Calls `/api` as the holder of a token, or as a visitor. Gives `{ status, body, headers }`. */
export function client(token?: string, origin = shopUrl) {
  async function send(method: string, path: string, body?: unknown, headers = {}) {
    const json = body !== undefined && !(body instanceof FormData || body instanceof Blob)
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers: {
        ...(json && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `JWT ${token}` }),
        ...headers,
      },
      body: json ? JSON.stringify(body) : body,
    })
    const type = response.headers.get('Content-Type')
    // An event stream has no end to wait for.
    const text = await (type === 'text/event-stream' ? response.body.cancel() : response.text())
    const isJson = type?.includes('json')
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    }
  }
  return {
    token,
    send,
    get: (path, headers?) => send('GET', path, undefined, headers),
    post: (path, body = {}, headers?) => send('POST', path, body, headers),
    patch: (path, body, headers?) => send('PATCH', path, body, headers),
    delete: (path) => send('DELETE', path),
    graphql: async (query, variables?) =>
      (await send('POST', '/graphql', { query, variables })).body,
  }
}

export const visitor = client()

/** The body of a call that a test needs to have worked. */
export async function succeed(call) {
  const { status, body } = await call
  if (status >= 300) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`)
  return body
}

export const secondsAway = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString()
