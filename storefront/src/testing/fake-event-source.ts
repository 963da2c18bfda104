import { act } from '@testing-library/react'

/** jsdom has no EventSource. This one says nothing until a test speaks for the shop. */
export class FakeEventSource extends EventTarget {
  /** Those that have not been closed. */
  static open: FakeEventSource[] = []
  readonly CLOSED = 2
  readyState = 0

  constructor(readonly url: string) {
    super()
    FakeEventSource.open.push(this)
  }

  close() {
    FakeEventSource.open = FakeEventSource.open.filter((each) => each !== this)
  }
}

export function streamSays(event: string, data = {}) {
  for (const stream of FakeEventSource.open)
    act(() => void stream.dispatchEvent(new MessageEvent(event, { data: JSON.stringify(data) })))
}

export function streamFails({ isRefused = false } = {}) {
  for (const stream of FakeEventSource.open) stream.readyState = isRefused ? stream.CLOSED : 0
  streamSays('error')
}
