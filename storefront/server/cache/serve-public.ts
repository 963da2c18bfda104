import type { IncomingMessage, ServerResponse } from 'node:http'
import { readTags, TAGS_HEADER } from '@vitrina/shared/platform/cache-tags'
import { createCmsAgent } from '../http/cms-proxy'
import type { ServerConfig } from '../http/config'
import { isBackOfficeWrite } from '../http/paths'
import { refuse } from '../http/refuse'
import { sendAnswer } from './answer'
import { AnswerCache } from './answer-cache'
import { followChanges } from './follow-changes'
import { publicRead, type RenderPage } from './public-reads'

interface PublicCache {
  /** False, having done nothing, when the request is not a public read. */
  serve: (request: IncomingMessage, response: ServerResponse) => boolean
  /** Lets whoever writes through this server see their change at once, ahead of the feed. */
  noteWrite: (request: IncomingMessage, answer: IncomingMessage) => void
}

export function createPublicCache(
  config: ServerConfig,
  render: RenderPage,
  signal: AbortSignal,
): PublicCache {
  const cache = new AnswerCache()
  const sources = { ...config, render, cache, agent: createCmsAgent() }
  void followChanges(sources.cmsUrl, cache, signal)

  return {
    serve(request, response) {
      const read = publicRead(request, sources)
      if (!read) return false

      const kept = cache.find(read.key)
      response.setHeader('cache-status', kept ? 'vitrina; hit' : 'vitrina; fwd=miss')
      if (kept) sendAnswer(request, response, kept)
      else {
        cache
          .fill(read.key, read.fetch)
          .then((answer) => sendAnswer(request, response, answer))
          .catch(() => refuse(request, response, 'unavailable'))
      }
      return true
    },

    noteWrite(request, { statusCode = 500, headers }) {
      if (request.method === 'GET' || request.method === 'HEAD' || statusCode >= 400) return
      cache.drop(readTags(String(headers[TAGS_HEADER] ?? '')))
      if (request.headers.authorization && isBackOfficeWrite(request.url ?? '')) cache.standAside()
    },
  }
}
