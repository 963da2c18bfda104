import { CHANGES_PULSE_MS, writeTags } from '@vitrina/shared/cache/cache-tags'
import type { Document } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { isStopping } from '../../lib/stopping'
import { database } from '../../lib/stored'
import { tagsOfChange, type Change } from './tags-of-change'

/** All that a `publicEndpoint` may read. */
const PUBLIC_SOURCES = [
  'categories',
  'globals',
  'listings',
  'media',
  'option-values',
  'options',
  'pages',
  'posts',
  'products',
  'reviews',
  'size-guides',
  'wording',
]

const PIPELINE = [
  { $match: { 'ns.coll': { $in: PUBLIC_SOURCES } } },
  { $project: { ns: 1, documentKey: 1, 'updateDescription.updatedFields': 1 } },
]

/** Relays every process's changes to a storefront server, until either of the two stops. */
export async function streamChanges({ payload }: PayloadRequest): Promise<Response> {
  const changes = database(payload).watch<Document, Change>(PIPELINE, {
    maxAwaitTimeMS: CHANGES_PULSE_MS,
  })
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
        stream.enqueue(encoder.encode(`${writeTags(change ? tagsOfChange(change) : [])}\n`))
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
