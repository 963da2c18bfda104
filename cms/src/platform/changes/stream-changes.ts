import {
  CHANGES_PATH,
  CHANGES_PULSE_MS,
  EVERYTHING,
  writeTags,
} from '@vitrina/shared/platform/cache-tags'
import type { PayloadRequest } from 'payload'
import { watchCollections, type DatabaseChange } from '../database/watch'
import { endpoint } from '../http/endpoint'
import { isStopping } from '../process/stopping'
import { registered } from '../registry/module'

/** Relays every process's changes to a storefront server, until either of the two stops. */
async function streamChanges({ payload }: PayloadRequest): Promise<Response> {
  const sources = new Map(
    registered(payload, 'publicSources').map((each) => [each.collection, each]),
  )
  const tagsOf = (change: DatabaseChange): string[] =>
    sources.get(change.ns?.coll ?? '')?.tagsOfChange?.(change) ?? [EVERYTHING]
  const changes = watchCollections(payload, [...sources.keys()], CHANGES_PULSE_MS)
  const encoder = new TextEncoder()
  let isListening = true

  async function end(stream: ReadableStreamDefaultController): Promise<void> {
    await changes.close()
    if (isListening) stream.close()
  }

  const lines = new ReadableStream<Uint8Array>({
    async pull(stream) {
      if (isStopping()) return end(stream)
      try {
        // No change is news too: the database has just said so, and nothing was missed.
        const change = await changes.tryNext()
        stream.enqueue(encoder.encode(`${writeTags(change ? tagsOf(change) : [])}\n`))
      } catch (err) {
        if (isListening) payload.logger.warn({ err, msg: 'The feed of changes broke off' })
        await end(stream)
      }
    },
    cancel() {
      isListening = false
      return changes.close()
    },
  })
  return new Response(lines, { headers: { 'Content-Type': 'text/plain' } })
}

export const changeEndpoints = [
  // The storefront server passes nothing under /api/internal on, so only it can ask for this.
  endpoint({ method: 'get', path: CHANGES_PATH, access: 'anyone', handle: streamChanges }),
]
