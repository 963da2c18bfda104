import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { onTestFinished } from 'vitest'
import { shopUrl } from './api'

/** Opens a stream of server-sent events for the rest of the test. A change is named by its topic. */
export async function openStream(path, { token } = {}, origin = shopUrl) {
  const leaving = new AbortController()
  onTestFinished(() => leaving.abort())
  const { status, headers, body } = await fetch(`${origin}/api${path}`, {
    headers: token ? { Authorization: `JWT ${token}` } : {},
    signal: leaving.signal,
  })
  const reading = createInterface({ input: Readable.fromWeb(body) }).on('error', () => {})
  const lines = reading[Symbol.asyncIterator]()

  async function next() {
    const [event, data] = [await lines.next(), await lines.next(), await lines.next()]
    if (event.done) return null
    const fields = JSON.parse(data.value.replace('data: ', ''))
    return { name: fields.topic ?? event.value.replace('event: ', ''), fields }
  }

  /** Reads until it has heard all of these, and gives all that it heard. */
  async function until(...names) {
    const heard = new Map()
    while (!names.every((name) => heard.has(name))) {
      const event = await next()
      if (!event) throw new Error(`It ended after: ${[...heard.keys()]}`)
      heard.set(event.name, event.fields)
    }
    return Object.fromEntries(heard)
  }

  return { status, headers, next, until, leave: () => leaving.abort() }
}
