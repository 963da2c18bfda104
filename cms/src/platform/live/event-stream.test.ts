import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { eventStream } from './event-stream'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function open(caps = {}, request = {}) {
  let stream
  const response = await eventStream(request, caps, async (started) => void (stream = started))
  return { response, ...stream }
}

test('it beats every 30 seconds, between its events', async () => {
  const { response, send, end } = await open()
  vi.advanceTimersByTime(29_999)
  send('change', { topic: 'orders' })
  vi.advanceTimersByTime(1)
  end()
  expect(await response.text()).toBe(
    'event: change\ndata: {"topic":"orders"}\n\nevent: heartbeat\ndata: {}\n\n',
  )
  expect(vi.getTimerCount()).toBe(0)
})

test('a reader that takes nothing is cut off', async () => {
  const { send, signal } = await open()
  for (let sent = 0; sent <= 100; sent++) send('change')
  expect(signal.aborted).toBe(true)
})

test('a stream past any of its caps is refused, and takes no place under the others', async () => {
  const first = await open({ ana: 1, all: 2 })
  await expect(open({ ana: 1, all: 2 })).rejects.toMatchObject({ code: 'rate_limited' })
  const second = await open({ bea: 1, all: 2 })
  await expect(open({ cata: 1, all: 2 })).rejects.toMatchObject({ code: 'rate_limited' })
  for (const { end } of [first, second]) end()
})

test('its place is free again however it ends', async () => {
  const caps = { only: 1 }
  ;(await open(caps)).end()
  await (await open(caps)).response.body.cancel()
  await open(caps, { signal: AbortSignal.abort() })
  const leaving = new AbortController()
  await open(caps, leaving)
  leaving.abort()
  await expect(eventStream({}, caps, () => Promise.reject(new Error('away')))).rejects.toThrow()

  const last = await open(caps)
  expect(last.signal.aborted).toBe(false)
  last.end()
})
