import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import { AnswerCache } from '../cache/answer-cache'
import { followChanges } from '../cache/follow-changes'
import { OwnWrites } from '../cache/own-writes'
import type { RenderPage, Sources } from '../cache/public-reads'
import { ReadThrough } from '../cache/read-through'
import { cmsAsker } from '../cms/ask-cms'
import { CmsPulse } from '../cms/cms-pulse'
import { recognizeStaff, type IsStaff } from '../cms/recognize-staff'
import { watchHealth } from '../cms/watch-health'
import type { ServerConfig } from '../http/config'
import { refuse, refuseOverload } from '../http/refuse'
import { Overloaded, type Ticket } from '../queues/lane'
import { createLanes, type Lanes } from '../queues/lanes'
import { takeLoopTurns } from '../queues/loop-turns'
import { MissingPages } from './missing-pages'

/** What a built server's ways of answering share. */
export interface Traffic extends Sources {
  pulse: CmsPulse
  lanes: Lanes
  writes: OwnWrites
  missing: MissingPages
  isStaff: IsStaff
}

const ASKING_WHO: Ticket = { rank: 'browser', isWanted: () => true }

/** Follows the CMS until the server closes. */
export function startTraffic(
  server: Server,
  { cmsUrl, publicUrl }: ServerConfig,
  render: RenderPage,
): Traffic {
  const closing = new AbortController()
  server.on('close', () => closing.abort())

  const pulse = new CmsPulse(closing.signal)
  const ask = cmsAsker(cmsUrl, pulse)
  const cache = new AnswerCache()
  const writes = new OwnWrites(cache, ask)
  const lanes = createLanes()

  function hear(tags: string[]): void {
    cache.hear(tags)
    writes.hear(tags)
    pulse.hear()
  }
  void followChanges(cmsUrl, hear, closing.signal)
  void watchHealth(cmsUrl, pulse, closing.signal)

  return {
    publicUrl,
    render,
    ask,
    pulse,
    lanes,
    writes,
    missing: new MissingPages(ask),
    reads: new ReadThrough(cache, pulse),
    loopTurn: takeLoopTurns(server),
    isStaff: recognizeStaff((...asked) => lanes.api.run(ASKING_WHO, () => ask(...asked))),
  }
}

/** For work that found no room, or no CMS. */
export function giveUp(request: IncomingMessage, response: ServerResponse, error: unknown): void {
  if (error instanceof Overloaded) refuseOverload(request, response)
  else refuse(request, response, 'unavailable')
}
