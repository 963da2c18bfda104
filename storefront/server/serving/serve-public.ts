import type { IncomingMessage, ServerResponse } from 'node:http'
import { encodeAside, sendAnswer } from '../cache/answer'
import { publicRead } from '../cache/public-reads'
import type { Served } from '../cache/read-through'
import { securityHeaders } from '../http/headers'
import { isPublicApiPath } from '../http/paths'
import { pageLane, ticketFor } from '../queues/lanes'
import { giveUp, type Traffic } from './traffic'

const CACHE_STATUS: Record<Served['from'], string> = {
  cache: 'vitrina; hit',
  fetch: 'vitrina; fwd=miss',
  lastGood: 'vitrina; fwd=stale; detail=last-good',
}

/** False, having done nothing, when the request is not a public read. */
export function servePublic(
  request: IncomingMessage,
  response: ServerResponse,
  traffic: Traffic,
): boolean {
  const read = publicRead(request, traffic)
  if (!read) return false
  const { reads, lanes, isStaff, publicUrl } = traffic

  function send({ answer, from }: Served): void {
    if (answer.status === 404) traffic.missing.note(request)
    sendAnswer(request, response.setHeader('cache-status', CACHE_STATUS[from]), answer)
  }

  const kept = reads.find(read)
  if (kept) send({ answer: kept, from: 'cache' })
  else {
    const lane = isPublicApiPath(read.path) ? lanes.api : pageLane(lanes, request)
    ticketFor(request, response, isStaff)
      .then((ticket) => reads.get(read, { lane, ticket }))
      .then((served) => encodeAside(request, served.answer).then(() => send(served)))
      .catch((error: unknown) => {
        if (!response.headersSent)
          response.setHeaders(new Map(Object.entries(securityHeaders(publicUrl))))
        giveUp(request, response, error)
      })
  }
  return true
}
