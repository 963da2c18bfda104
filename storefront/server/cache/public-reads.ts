import type { IncomingMessage } from 'node:http'
import { DEFAULT_LOCALE, type Locale } from '@vitrina/shared/i18n/locales'
import { QUERY_HEADER, readTags, TAGS_HEADER } from '@vitrina/shared/platform/cache-tags'
import { withQuery } from '../../src/lib/api'
import { LOCALE_COOKIE, localeInPath } from '../../src/lib/locale-path'
import { ROUTER_PARAMETER, type PageRequest } from '../../src/lib/page-request'
import { acceptedLocale, resolveLocale } from '../../src/lib/request-locale'
import type { AskCms } from '../cms/ask-cms'
import { securityHeaders } from '../http/headers'
import { askedLocale, isPublicApiPath, isPublicPagePath, pathOf } from '../http/paths'
import { toAnswer, type Answer } from './answer'
import { noteReads } from './query-keys'
import type { PublicRead, ReadThrough } from './read-through'

export type RenderPage = (request: PageRequest) => Promise<Response>

export interface Sources {
  publicUrl: URL
  ask: AskCms
  reads: ReadThrough
  render: RenderPage
  /** Awaited just before a render. */
  loopTurn: () => Promise<void>
}

function split(url: string): Pick<PublicRead, 'path' | 'query'> {
  const path = pathOf(url)
  return { path, query: new URLSearchParams(url.slice(path.length)) }
}

function apiRead({ ask, publicUrl }: Sources, url: string, accepted?: string): PublicRead {
  const locale = askedLocale(url) ?? acceptedLocale(accepted, DEFAULT_LOCALE)

  async function fetch(address: string): Promise<Answer> {
    const { status, headers, body } = await ask(withQuery(address, { locale }), {
      headers: { 'accept-language': locale },
    })
    const names = headers[QUERY_HEADER]
    return toAnswer(body, {
      status,
      tags: readTags(String(headers[TAGS_HEADER] ?? '')),
      reads: names === undefined ? undefined : readTags(String(names)),
      headers: {
        ...securityHeaders(publicUrl),
        'content-type': headers['content-type'] ?? 'application/json',
        'cache-control': headers['cache-control'] ?? 'no-store',
        vary: 'Accept-Encoding, Accept-Language',
      },
    })
  }
  const { path, query } = split(url)
  query.delete('locale')
  return { path, query, locale, fetch }
}

/** Lets a page's loaders read through the cache. Gives the tags of each read, as they are made. */
export function connectLoaders(request: PageRequest, sources: Sources): string[][] {
  const builtFrom: string[][] = []

  async function read(url: string, tags: string[]): Promise<{ status: number; body: Buffer }> {
    if (!isPublicApiPath(url)) return sources.ask(url)
    const { answer, from } = await sources.reads.get(apiRead(sources, url))
    if (from !== 'lastGood') tags.push(...answer.tags)
    return { status: answer.status, body: answer.bodies.identity }
  }

  request.fetchPublic = async ({ pathname, search }) => {
    const tags: string[] = []
    builtFrom.push(tags)
    // The render starts as soon as the last loader has its answer.
    const { status, body } = await read(pathname + search, tags).finally(sources.loopTurn)
    return new Response(body.toString(), { status })
  }
  return builtFrom
}

/** A page may be kept when all that it is built from may be, and is outdated with any of it. */
function pageRead(sources: Sources, url: string, locale: Locale): PublicRead {
  const { path, query } = split(url)

  async function fetch(address: string): Promise<Answer> {
    const request: PageRequest = new Request(sources.publicUrl.origin + address, {
      headers: { cookie: `${LOCALE_COOKIE}=${locale}` },
    })
    const builtFrom = connectLoaders(request, sources)
    const noted = noteReads(split(address).query)
    request.query = noted.query
    if (path.endsWith('.data')) noted.query.get(ROUTER_PARAMETER)

    const page = await sources.render(request)
    return toAnswer(Buffer.from(await page.arrayBuffer()), {
      status: page.status,
      tags: builtFrom.every((tags) => tags.length > 0) ? [...new Set(builtFrom.flat())] : [],
      reads: noted.reads(),
      headers: {
        ...securityHeaders(sources.publicUrl),
        ...Object.fromEntries(page.headers),
        'cache-control': 'no-cache',
        vary: localeInPath(path) ? 'Accept-Encoding' : 'Accept-Encoding, Accept-Language, Cookie',
      },
    })
  }
  return { path, query, locale, fetch }
}

/** Null for a request whose answer might not be the same for everyone who reads its language. */
export function publicRead(request: IncomingMessage, sources: Sources): PublicRead | null {
  const { method, url = '', headers } = request
  if (method !== 'GET' && method !== 'HEAD') return null

  const accepted = headers['accept-language']
  if (isPublicApiPath(url)) return apiRead(sources, url, accepted)
  if (!isPublicPagePath(url)) return null
  return pageRead(sources, url, resolveLocale(pathOf(url), headers.cookie, accepted))
}
