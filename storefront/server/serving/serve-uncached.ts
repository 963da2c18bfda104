import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import type { RequestHandler } from 'express'
import type { PageRequest } from '../../src/lib/page-request'
import { connectLoaders } from '../cache/public-reads'
import { retryHeaders } from '../http/headers'
import { isFeedPath } from '../http/paths'
import { pageLane, ticketFor } from '../queues/lanes'
import { giveUp, type Traffic } from './traffic'

/** Personal pages, /admin, feeds and odd addresses. Only what their loaders read is cached. */
export function serveUncached(traffic: Traffic): RequestHandler {
  const { publicUrl, lanes, isStaff } = traffic

  return async (request, response) => {
    const left = new AbortController()
    response.on('close', () => response.writableFinished || left.abort())

    async function render(): Promise<Response> {
      const asked: PageRequest = new Request(publicUrl.origin + request.url, {
        method: request.method,
        headers: Object.entries(request.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
        signal: left.signal,
      })
      connectLoaders(asked, traffic)
      return traffic.render(asked)
    }

    try {
      // Those who ask for a feed share one build, which a queue would only make them wait for.
      const { status, headers, body } = isFeedPath(request.url)
        ? await render()
        : await pageLane(lanes, request).run(await ticketFor(request, response, isStaff), render)
      if (response.destroyed) return await body?.cancel()

      if (status === 404) traffic.missing.note(request)
      response.status(status)
      for (const [name, value] of headers) response.append(name, value)
      if (!headers.has('retry-after')) response.set(retryHeaders(status))
      if (body) await pipeline(Readable.fromWeb(body as ReadableStream), response)
      else response.end()
    } catch (error) {
      giveUp(request, response, error)
    }
  }
}
