import { CHANGES_PATH, writeTags } from '@vitrina/shared/platform/cache-tags'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { writeMark } from '../database/watch'
import { endpoint } from '../http/endpoint'
import { readQuery } from '../http/request-input'
import { isStopping } from '../process/stopping'
import { followChanges } from './follow-changes'

/** A storefront that falls this far behind is cut off, and starts again with an empty cache. */
const MAX_UNREAD_LINES = 20_000

/** Relays every process's changes to a storefront server, until either of the two stops. */
async function streamChanges({ payload }: PayloadRequest): Promise<Response> {
  const follower = await followChanges(payload)
  const encoder = new TextEncoder()
  let leave = (): unknown => undefined

  const lines = new ReadableStream<Uint8Array>(
    {
      start(stream) {
        function end(): void {
          leave()
          stream.close()
        }
        function tell(tags: string[]): void {
          if (isStopping() || stream.desiredSize === 0) end()
          else stream.enqueue(encoder.encode(`${writeTags(tags)}\n`))
        }
        leave = () => follower.off('tags', tell).off('ended', end)
        follower.on('tags', tell).on('ended', end)
      },
      cancel: () => void leave(),
    },
    { highWaterMark: MAX_UNREAD_LINES },
  )
  return new Response(lines, { headers: { 'Content-Type': 'text/plain' } })
}

const markSchema = z.object({ mark: z.string().regex(/^[\w-]{1,40}$/) })

async function mark(req: PayloadRequest): Promise<void> {
  await writeMark(req.payload, readQuery(req, markSchema).mark)
}

// The storefront server passes nothing under /api/internal on, so only it can ask for these.
export const changeEndpoints = [
  endpoint({ method: 'get', path: CHANGES_PATH, access: 'anyone', handle: streamChanges }),
  endpoint({ method: 'post', path: CHANGES_PATH, access: 'anyone', handle: mark }),
]
