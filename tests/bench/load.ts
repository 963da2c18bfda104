import { brotliDecompressSync } from 'node:zlib'
import { Pool } from 'undici'

export const CONNECTIONS = 16
const WARM_UP_MS = 4000
const MEASURE_MS = 5000

export interface Reply {
  status: number
  isHit: boolean
  /** As sent, which may be compressed. */
  bytes: Buffer
  text: () => string
}

export type Ask = (path: string, options?: { body?: object; headers?: object }) => Promise<Reply>

/** Does the `turn`th piece of work, and throws if an answer is wrong. */
export type Work = (ask: Ask, turn: number) => Promise<void>

export interface Measure {
  perSecond: number
  medianMs: number
  p99Ms: number
}

export function connect(origin: string, connections: number) {
  const pool = new Pool(origin, { connections })
  const ask: Ask = async (path, { body, headers } = {}) => {
    const response = await pool.request({
      path,
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        'accept-encoding': 'br',
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
    })
    const bytes = Buffer.from(await response.body.arrayBuffer())
    const isCompressed = response.headers['content-encoding'] === 'br'
    return {
      status: response.statusCode,
      isHit: Boolean(response.headers['cache-status']?.includes('hit')),
      bytes,
      text: () => String(isCompressed ? brotliDecompressSync(bytes) : bytes),
    }
  }
  return { ask, close: () => pool.close() }
}

/** Each connection starts its next piece of work as it ends the last. */
export async function load(
  origin: string,
  work: Work,
  connections = CONNECTIONS,
): Promise<Measure> {
  const { ask, close } = connect(origin, connections)
  const from = performance.now() + WARM_UP_MS
  const until = from + MEASURE_MS
  const times: number[] = []
  let turn = 0

  async function keepBusy(): Promise<void> {
    while (performance.now() < until) {
      const start = performance.now()
      await work(ask, turn++)
      const end = performance.now()
      if (end >= from && end < until) times.push(end - start)
    }
  }
  await Promise.all(Array.from({ length: connections }, keepBusy)).finally(close)

  times.sort((a, b) => a - b)
  const percentile = (share: number) => times[Math.floor(times.length * share)] ?? NaN
  return {
    perSecond: (times.length * 1000) / MEASURE_MS,
    medianMs: percentile(0.5),
    p99Ms: percentile(0.99),
  }
}

export function json(reply: Reply, status = 200) {
  if (reply.status !== status) throw new Error(`Got ${reply.status}: ${reply.text().slice(0, 300)}`)
  return JSON.parse(reply.text())
}
