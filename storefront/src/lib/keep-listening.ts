import { HEARTBEAT_MS, type StreamEvent } from '@vitrina/shared/platform/event-streams'

const RETRY_MS = [1000, 2000, 5000]
const LATER_RETRY_MS = 10_000
/** For the shop to accept a stream, and for a heartbeat that is late. */
const PATIENCE_MS = 10_000

export type StreamHandlers = {
  /** Nothing was heard before this, so whatever is on show may be out of date. */
  onReady: () => void
  onChange: (topic: string) => void
  /** A try failed, or the line went silent. One that drops and comes straight back is not down. */
  onDown?: () => void
  /** The shop answered with something else, or said that the sign-in is over. */
  onRefused: () => void
}

/**
 * Holds one of the shop's event streams while the tab is in sight: over HTTP/1.1 a browser has six
 * connections for all of a site's tabs. Gives the way to stop.
 */
export function keepListening(path: string, handlers: StreamHandlers): () => void {
  let source: EventSource | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let failures = 0

  function hangUp(): void {
    clearTimeout(timer)
    source?.close()
  }

  /** A browser's own retries keep one pace, and stop at the first error from a proxy. */
  function retry(): void {
    hangUp()
    timer = setTimeout(connect, RETRY_MS[failures++] ?? LATER_RETRY_MS)
  }

  function fail(): void {
    retry()
    handlers.onDown?.()
  }

  function expectWord(withinMs: number): void {
    clearTimeout(timer)
    timer = setTimeout(fail, withinMs)
  }

  function connect(): void {
    hangUp()
    if (document.hidden) return
    const line = (source = new EventSource(path))
    let wasReady = false
    expectWord(PATIENCE_MS)

    function on(event: StreamEvent, hear?: (data: string) => void): void {
      line.addEventListener(event, ({ data }) => {
        expectWord(HEARTBEAT_MS + PATIENCE_MS)
        hear?.(data)
      })
    }
    on('heartbeat')
    on('change', (data) => handlers.onChange(JSON.parse(data).topic))
    on('ended', handlers.onRefused)
    on('ready', () => {
      wasReady = true
      failures = 0
      handlers.onReady()
    })
    line.addEventListener('error', () => {
      if (line.readyState === line.CLOSED) handlers.onRefused()
      if (wasReady) retry()
      else fail()
    })
  }

  // Also on `offline`, where only a try tells: a shop on this machine needs no network.
  const listening = new AbortController()
  for (const type of ['online', 'offline']) addEventListener(type, connect, listening)
  document.addEventListener('visibilitychange', connect, listening)
  connect()

  return () => {
    listening.abort()
    hangUp()
  }
}
