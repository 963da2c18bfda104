import { CHANGES_PULSE_MS } from '@vitrina/shared/platform/cache-tags'
import type { Payload } from 'payload'
import { watchCollections, type ChangeFeed } from '../database/watch'
import { isStopping } from '../process/stopping'
import { registered } from '../registry/module'

// A feed apart from follow-changes.ts: that one has MongoDB look up each updated document, and an
// import can keep it busy for seconds. This one carries only ids, and runs only while it is heard.

/** However many writes an import or a rush makes, listeners hear of them once in this long. */
const GATHER_MS = 250

/** The ids of the documents that changed, by collection. */
export type Changed = Map<string, Set<string>>

export interface Listener {
  hear: (changed: Changed) => void
  /** It would miss changes from here on. */
  end: () => void
}

interface Audience {
  listeners: Set<Listener>
  opening: Promise<ChangeFeed>
}

const audiences = new WeakMap<Payload, Audience>()

async function relay(feed: ChangeFeed, listeners: Set<Listener>): Promise<void> {
  let changed: Changed = new Map()
  function tell(): void {
    const gathered = changed
    changed = new Map()
    for (const listener of listeners) listener.hear(gathered)
  }

  while (listeners.size > 0 && !isStopping()) {
    const change = await feed.tryNext()
    if (!change || 'mark' in change) continue
    if (changed.size === 0) setTimeout(tell, GATHER_MS)
    const ids = changed.get(change.collection) ?? new Set()
    changed.set(change.collection, ids.add(String(change.id)))
  }
}

async function serve(payload: Payload, { listeners, opening }: Audience): Promise<void> {
  try {
    await relay(await opening, listeners)
  } catch (err) {
    payload.logger.warn({ err, msg: 'The feed of live updates broke off' })
  }
  audiences.delete(payload)
  for (const listener of listeners) listener.end()
  await opening.then((feed) => feed.close()).catch(() => undefined)
}

function gather(payload: Payload): Audience {
  const sources = registered(payload, 'liveSources')
  const opening = watchCollections(payload, sources, CHANGES_PULSE_MS)
  const audience = { listeners: new Set<Listener>(), opening }
  audiences.set(payload, audience)
  void serve(payload, audience)
  return audience
}

/** Once it resolves, the listener hears of every process's writes until `signal` aborts. */
export async function listenToChanges(
  payload: Payload,
  listener: Listener,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return
  const { listeners, opening } = audiences.get(payload) ?? gather(payload)
  listeners.add(listener)
  signal.addEventListener('abort', () => listeners.delete(listener))
  await opening
}
