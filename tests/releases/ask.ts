import { createHash } from 'node:crypto'
import { parse } from 'csv-parse/sync'

// These open only the recorded shops, which hold nothing but test data.
export const SECRET = '5f0c1d7e9b3a4c68a2e1f4b7d9c03e5a7b1d2f4c6e8a0b3d5f7192a4c6e8b0d1'
export const PASSWORD = 'recorded-shop-password'
export const EMAILS = {
  admin: 'owner@example.com',
  staff: 'staff@example.com',
  editor: 'editor@example.com',
  translator: 'translator@example.com',
  customer: 'clienta@example.com',
}

const RECORDED_ORIGIN = 'https://shop.example'

/** A page's markup is no promise, but what it tells search engines is. */
function readPage(html) {
  return { canonical: /<link rel="canonical" href="([^"]*)"/.exec(html)?.[1] }
}

async function readBody(response, origin) {
  const type = response.headers.get('Content-Type') ?? ''
  const bytes = Buffer.from(await response.arrayBuffer())
  if (type.startsWith('image/')) return createHash('sha256').update(bytes).digest('hex')

  const text = bytes.toString().replaceAll(origin, RECORDED_ORIGIN)
  if (type.includes('json')) return JSON.parse(text)
  if (type.includes('csv')) return parse(text, { bom: true, columns: true })
  return type.includes('html') ? readPage(text) : text
}

/** Gives a function that asks a shop one question, as a visitor or `as` one of `EMAILS`. */
export async function asker(origin) {
  const tokens = {}
  async function ask({ as, path, json, text, headers }) {
    const body = json ? JSON.stringify(json) : text
    const response = await fetch(origin + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(json && { 'Content-Type': 'application/json' }),
        ...(as && { Authorization: `JWT ${tokens[as]}` }),
        ...headers,
      },
      body,
    })
    return { status: response.status, body: await readBody(response, origin) }
  }

  for (const [role, email] of Object.entries(EMAILS)) {
    const { body } = await ask({ path: '/api/users/login', json: { email, password: PASSWORD } })
    if (!body.token) throw new Error(`${email} could not sign in: ${JSON.stringify(body)}`)
    tokens[role] = body.token
  }
  return ask
}
