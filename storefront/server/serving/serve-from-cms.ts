import type { IncomingMessage, ServerResponse } from 'node:http'
import type { RequestHandler } from 'express'
import type { Relay } from '../cms/relay'
import { isLongUpload } from '../http/body-limit'
import { isFilePath } from '../http/paths'
import { refuse } from '../http/refuse'
import { PictureCopies } from '../pictures/picture-copies'
import { cmsLane, ticketFor, visitorTicket } from '../queues/lanes'
import { giveUp, type Traffic } from './traffic'

/** Files need no database, so a CMS that seems down may still give them. */
const FILE_PATIENCE_MS = 4000

/** Not every answer has been to the database, but an order or a quote has. */
function isSignOfLife({ method, url = '' }: IncomingMessage, answer: IncomingMessage): boolean {
  const isSale = method === 'POST' && /^\/api\/shop\/(quote|orders)(\?|$)/.test(url)
  return isSale && (answer.statusCode ?? 500) < 300
}

/** A large file, or all of a large catalogue's texts, can itself keep the CMS from speaking. */
function outlastsSilence(request: IncomingMessage): boolean {
  return isLongUpload(request) || /^\/api\/translations(?![a-z])/.test(request.url ?? '')
}

/** Gives each request its turn at the CMS, and waits for as long as the CMS shows that it lives. */
export function serveFromCms(relay: Relay, traffic: Traffic): RequestHandler {
  const { pulse, lanes, writes, isStaff } = traffic
  const copies = new PictureCopies()

  function pass(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { answered, cut } = relay(request, response, {
      onAnswer(answer) {
        if (isSignOfLife(request, answer)) pulse.hear()
        return writes.settle(request, answer)
      },
    })
    if (!outlastsSilence(request)) response.on('close', pulse.onDown(cut))
    return answered
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    async function go(): Promise<void> {
      if (pulse.isDown) refuse(request, response, 'unavailable')
      else await pass(request, response)
    }
    const lane = cmsLane(lanes, request)
    if (lane === lanes.checkout) return lane.run(visitorTicket(request, response), go)
    const ticket = await ticketFor(request, response, isStaff)
    if (!ticket.isWanted()) return
    // Staff's work can take minutes, in which it would hold a lane.
    return ticket.rank === 'staff' ? go() : lane.run(ticket, go)
  }

  async function serveFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (pulse.isDown && copies.send(request, response)) return
    let cut = (): void => undefined

    function onNoAnswer(): void {
      if (!copies.send(request, response)) refuse(request, response, 'unavailable')
    }
    function stopWaiting(): void {
      if (response.headersSent) return
      onNoAnswer()
      cut()
    }
    const timer = setTimeout(() => {
      if (pulse.isDown) stopWaiting()
      else response.on('close', pulse.onDown(stopWaiting))
    }, FILE_PATIENCE_MS)
    response.on('close', () => clearTimeout(timer))

    await lanes.files.run(visitorTicket(request, response), () => {
      const onAnswer = (answer: IncomingMessage): void => copies.note(request, answer)
      const relayed = relay(request, response, { onAnswer, onNoAnswer })
      cut = relayed.cut
      return relayed.answered
    })
  }

  return (request, response) =>
    (isFilePath(request.url) ? serveFile : serve)(request, response).catch((error: unknown) =>
      giveUp(request, response, error),
    )
}
