import { once } from 'node:events'
import { get, type Agent, type IncomingMessage } from 'node:http'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { readTags, TAGS_HEADER } from '@vitrina/shared/platform/cache-tags'
import { LOCALE_COOKIE, localeInPath } from '../../src/lib/locale-path'
import { CMS_PATIENCE_MS, type PageRequest } from '../../src/lib/page-request'
import { resolveLocale } from '../../src/lib/request-locale'
import type { ServerConfig } from '../http/config'
import { securityHeaders } from '../http/headers'
import { askedLocale, isPublicApiPath, isPublicPagePath } from '../http/paths'
import { toAnswer, type Answer } from './answer'
import type { AnswerCache } from './answer-cache'

export type RenderPage = (request: PageRequest) => Promise<Response>

/** Its fetch is given only what is in its key, so no cookie or token can shape the answer. */
interface PublicRead {
  key: string
  fetch: () => Promise<Answer>
}

interface Sources extends ServerConfig {
  agent: Agent
  cache: AnswerCache
  render: RenderPage
}

function apiRead(
  { cmsUrl, publicUrl, agent }: Sources,
  path: string,
  language: string,
): PublicRead {
  async function fetch(): Promise<Answer> {
    const request = get(cmsUrl, { path, agent, headers: { 'accept-language': language } })
    request.setTimeout(CMS_PATIENCE_MS, () => request.destroy()).on('error', () => undefined)
    const [response] = (await once(request, 'response')) as [IncomingMessage]
    const { statusCode: status = 502, headers } = response
    return toAnswer(Buffer.concat(await response.toArray()), {
      status,
      tags: readTags(String(headers[TAGS_HEADER] ?? '')),
      headers: {
        ...securityHeaders(publicUrl),
        'content-type': headers['content-type'] ?? 'application/json',
        'cache-control': headers['cache-control'] ?? 'no-store',
        vary: 'Accept-Encoding, Accept-Language',
      },
    })
  }
  return { key: `${path} ${language}`, fetch }
}

/** A page may be kept when all that it is built from may be, and is outdated with any of it. */
function pageRead(sources: Sources, path: string, locale: Locale): PublicRead {
  async function fetch(): Promise<Answer> {
    const builtFrom: string[][] = []
    const request: PageRequest = new Request(sources.publicUrl.origin + path, {
      headers: { cookie: `${LOCALE_COOKIE}=${locale}` },
    })
    request.fetchPublic = async ({ pathname, search }) => {
      const tags: string[] = []
      builtFrom.push(tags)
      const { key, fetch } = apiRead(sources, pathname + search, locale)
      const answer = sources.cache.find(key) ?? (await sources.cache.fill(key, fetch))
      tags.push(...answer.tags)
      return new Response(answer.bodies.identity.toString(), { status: answer.status })
    }

    const page = await sources.render(request)
    return toAnswer(Buffer.from(await page.arrayBuffer()), {
      status: page.status,
      tags: builtFrom.every((tags) => tags.length > 0) ? [...new Set(builtFrom.flat())] : [],
      headers: {
        ...securityHeaders(sources.publicUrl),
        ...Object.fromEntries(page.headers),
        'cache-control': 'no-cache',
        vary: localeInPath(path) ? 'Accept-Encoding' : 'Accept-Encoding, Accept-Language, Cookie',
      },
    })
  }
  return { key: `${path} ${locale}`, fetch }
}

/** Null for a request whose answer might not be the same for everyone who reads its language. */
export function publicRead(request: IncomingMessage, sources: Sources): PublicRead | null {
  const { method, url = '', headers } = request
  if (method !== 'GET' && method !== 'HEAD') return null

  const accepted = headers['accept-language']
  if (isPublicApiPath(url)) return apiRead(sources, url, askedLocale(url) ?? accepted ?? '')
  if (!isPublicPagePath(url)) return null
  return pageRead(sources, url, resolveLocale(url.replace(/\?.*/s, ''), headers.cookie, accepted))
}
