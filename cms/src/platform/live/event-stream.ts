import { HEARTBEAT_MS, type StreamEvent } from '@vitrina/shared/platform/event-streams'
import { Refusal } from '../http/refusal'

/** A reader that falls this far behind is cut off, and catches up when it comes back. */
const MAX_UNREAD_EVENTS = 100

const HEADERS = {
  'Content-Type': 'text/event-stream',
  // nginx would hold the events back until its buffer was full.
  'X-Accel-Buffering': 'no',
}

/** The most streams that may be open in this process under each name. */
export type Caps = Record<string, number>

export interface EventStream {
  send: (event: StreamEvent, data?: object) => void
  end: () => void
  /** Aborts when the stream ends, from either side. */
  signal: AbortSignal
}

const openUnder = new Map<string, number>()

function count(caps: Caps, change: number): void {
  for (const name of Object.keys(caps)) {
    const open = (openUnder.get(name) ?? 0) + change
    if (open > 0) openUnder.set(name, open)
    else openUnder.delete(name)
  }
}

/** An answer of server-sent events, with a heartbeat. A `start` that fails refuses the request. */
export async function eventStream(
  request: { signal?: AbortSignal },
  caps: Caps,
  start: (stream: EventStream) => Promise<void>,
): Promise<Response> {
  if (Object.entries(caps).some(([name, most]) => (openUnder.get(name) ?? 0) >= most))
    throw new Refusal('rate_limited')

  const ended = new AbortController()
  const { signal } = ended
  let queue: ReadableStreamDefaultController<Uint8Array>
  const body = new ReadableStream<Uint8Array>(
    { start: (controller) => void (queue = controller), cancel: () => ended.abort() },
    { highWaterMark: MAX_UNREAD_EVENTS },
  )

  function end(): void {
    if (!signal.aborted) queue.close()
    ended.abort()
  }
  function send(event: StreamEvent, data = {}): void {
    if (signal.aborted || queue.desiredSize === 0) return end()
    queue.enqueue(Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`))
  }

  count(caps, 1)
  // An event and not a comment, which a browser would not show to the page.
  const heartbeat = setInterval(() => send('heartbeat'), HEARTBEAT_MS)
  signal.addEventListener('abort', () => {
    count(caps, -1)
    clearInterval(heartbeat)
  })
  // Next never cancels the body of an answer whose reader left before it began.
  if (request.signal?.aborted) end()
  request.signal?.addEventListener('abort', end)

  await start({ send, end, signal }).catch((error: unknown) => {
    end()
    throw error
  })
  return new Response(body, { headers: HEADERS })
}
