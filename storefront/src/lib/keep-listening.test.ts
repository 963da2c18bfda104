import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { FakeEventSource, streamFails, streamSays } from '~/testing/fake-event-source'
import { keepListening } from './keep-listening'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function listen() {
  const handlers = { onReady: vi.fn(), onChange: vi.fn(), onDown: vi.fn(), onRefused: vi.fn() }
  const stop = keepListening('/events', handlers)
  onTestFinished(stop)
  return { ...handlers, stop }
}

function secondsUntil(isDone) {
  const began = Date.now()
  while (!isDone()) vi.advanceTimersToNextTimer()
  return (Date.now() - began) / 1000
}

function pauseAfterFailure() {
  streamFails()
  return secondsUntil(() => FakeEventSource.open.length === 1)
}

test('it tries again after 1, 2, 5 and then 10 seconds, and starts over once it is through', () => {
  const { onReady } = listen()
  expect(Array.from({ length: 5 }, pauseAfterFailure)).toEqual([1, 2, 5, 10, 10])
  streamSays('ready')
  expect(onReady).toHaveBeenCalledOnce()
  expect(pauseAfterFailure()).toBe(1)
})

test('a line that drops is down only once a try has failed', () => {
  const { onDown } = listen()
  streamSays('ready')
  pauseAfterFailure()
  expect(onDown).not.toHaveBeenCalled()
  pauseAfterFailure()
  expect(onDown).toHaveBeenCalledOnce()
})

test('heartbeats keep a quiet line, and one that misses a heartbeat is given up', () => {
  const { onDown } = listen()
  streamSays('ready')
  for (let beats = 0; beats < 3; beats++) {
    vi.advanceTimersByTime(30_000)
    streamSays('heartbeat')
  }
  expect(secondsUntil(() => onDown.mock.calls.length > 0)).toBe(40)
  expect(FakeEventSource.open).toEqual([])
})

test('a try that gets no answer is given up after 10 seconds', () => {
  const { onDown } = listen()
  expect(secondsUntil(() => onDown.mock.calls.length > 0)).toBe(10)
})

test('a refusal is told apart from a lost signal', () => {
  const { onRefused } = listen()
  pauseAfterFailure()
  expect(onRefused).not.toHaveBeenCalled()
  streamFails({ isRefused: true })
  expect(onRefused).toHaveBeenCalledOnce()
})

test('a tab out of sight holds no connection, and connects as it comes back', () => {
  const hidden = vi.spyOn(document, 'hidden', 'get')
  onTestFinished(() => hidden.mockRestore())
  function setHidden(isHidden) {
    hidden.mockReturnValue(isHidden)
    document.dispatchEvent(new Event('visibilitychange'))
  }
  listen()
  setHidden(true)
  vi.advanceTimersByTime(60_000)
  expect(FakeEventSource.open).toEqual([])
  setHidden(false)
  expect(FakeEventSource.open).toHaveLength(1)
})

test('a signal that returns is tried at once, unless it has been stopped', () => {
  const { stop } = listen()
  streamFails()
  dispatchEvent(new Event('online'))
  expect(FakeEventSource.open).toHaveLength(1)
  stop()
  dispatchEvent(new Event('online'))
  vi.advanceTimersByTime(60_000)
  expect(FakeEventSource.open).toEqual([])
})
