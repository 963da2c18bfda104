import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { CHANGES_PULSE_MS } from '@vitrina/shared/platform/cache-tags'
import type { CmsPulse } from './cms-pulse'

const PAUSE_MS = 200
const GIVE_UP_MS = 15_000

async function isHealthy(cmsUrl: URL, signal: AbortSignal): Promise<boolean> {
  const request = get(new URL('/api/health', cmsUrl), { agent: false, signal })
  request.setTimeout(GIVE_UP_MS, () => request.destroy()).on('error', () => undefined)
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  return response.resume().statusCode === 200
}

/** A silent feed may only be starting, or far behind, so the CMS is asked too. */
export async function watchHealth(
  cmsUrl: URL,
  pulse: CmsPulse,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    await sleep(PAUSE_MS, undefined, { ref: false })
    if (!pulse.isDown && pulse.silentMs < 2 * CHANGES_PULSE_MS) continue
    try {
      if (await isHealthy(cmsUrl, signal)) pulse.hear()
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') pulse.giveUp()
    }
  }
}
