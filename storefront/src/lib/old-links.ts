import { REDIRECT_PATH, type RedirectView } from '@vitrina/shared/content/redirect-views'
import { redirect } from 'react-router-dom'
import { withQuery } from './api'
import { askedPage } from './locale-path'
import { pageQuery } from './page-query'
import { ROUTER_PARAMETER, type PageRequest } from './page-request'
import { preload, type Preloaded } from './preload'

/** For a redirect: the request's query goes along, with its `utm_*`, but the target's own wins. */
export function keepingQuery(request: PageRequest, target: string, except: string[] = []): string {
  const url = new URL(target, 'http://shop')
  const own = new URLSearchParams(/^[^?#]*\?([^#]*)/.exec(target)?.[1])
  const carried = [...pageQuery(request)].filter(
    ([name]) => ![ROUTER_PARAMETER, ...except].includes(name) && !own.has(name),
  )
  url.search = String(new URLSearchParams([...own, ...carried]))
  // Two slashes would name another site.
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash
}

/** For a loader that found nothing at its address. It throws a redirect if that leads anywhere. */
export async function followOldLink(request: PageRequest): Promise<void> {
  const path = askedPage(new URL(request.url).pathname)
  const { data } = await preload<RedirectView>(request, withQuery(`/api${REDIRECT_PATH}`, { path }))
  if (!data) return
  // The old shop's pages were of another length, so the same one may be empty here.
  throw redirect(keepingQuery(request, data.to, ['page']), data.isTemporary ? 302 : 301)
}

/** `preload` for a page's main content, which may have moved. */
export async function preloadOrFollow<Data>(
  request: PageRequest,
  path: string,
): Promise<Preloaded<Data>> {
  const main = await preload<Data>(request, path)
  if (main.isMissing) await followOldLink(request)
  return main
}
