import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { CHANGES_PATH, EVERYTHING, readTags } from '@vitrina/shared/platform/cache-tags'

const RECONNECT_MS = 500
const GIVE_UP_MS = 15_000

type Hear = (tags: string[]) => void

async function listen(cmsUrl: URL, hear: Hear, signal: AbortSignal): Promise<void> {
  const request = get(new URL(`/api${CHANGES_PATH}`, cmsUrl), { agent: false, signal })
  request.setTimeout(GIVE_UP_MS, () => request.destroy()).on('error', () => undefined)
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  if (response.statusCode !== 200) return void request.destroy()

  let isFirst = true
  createInterface({ input: response })
    .on('error', () => undefined)
    .on('line', (line) => {
      // Whatever changed before this connection went unheard.
      hear(isFirst ? [EVERYTHING] : readTags(line))
      isFirst = false
    })
  await once(response, 'close')
}

/** Passes on what the CMS says has changed, through restarts of either it or its database. */
export async function followChanges(cmsUrl: URL, hear: Hear, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await listen(cmsUrl, hear, signal).catch(() => undefined)
    await sleep(RECONNECT_MS, undefined, { ref: false })
  }
}
