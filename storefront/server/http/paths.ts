import { unescape } from 'node:querystring'
import { isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { PRIVATE_PAGE } from '../../src/lib/private-page'

const CMS = /^\/(api|cms|_next)(\/|$)|^\/__nextjs/
// Next's image and data routes fetch other paths of the CMS on a visitor's behalf.
const INTERNAL = /^\/(api\/internal|_next\/(image|data))(?![a-z])/
const PRIVATE_API =
  /^\/api\/(shop\/(orders|account|emails|left-checkouts)|staff|users|customers|orders|graphql)(?![a-z])/
// Both take plain paths only. Whatever is spelled in another way goes uncached.
const PUBLIC_API =
  /^\/api\/shop\/(site|home|about|filters|products|categories|collections|pages|posts|redirect)(\/[\w-]+)*(\?|$)/
const PAGE = /^(?=\/)(\/[\w-]+)*\/?(\.data)?(\?|$)/
const FILE = /^\/(_next|api\/media\/file)\//
const EVENT_STREAM = /^\/api\/(staff|shop\/orders\/[^/?]+)\/events\/?(\?|$)/
const FEED = /^\/(sitemap|(es|en)\/feed)\.xml(\?|$)/

export const pathOf = (url: string): string => url.replace(/\?.*/s, '')

/** The path as the most forgiving server would read it. */
function plainPath(url: string): string {
  let path = url.replace(/[?#].*/s, '')
  for (let pass = 0; pass < 4; pass++) path = unescape(path)
  return path
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[\\/]+/g, '/')
}

export const isCmsPath = (url: string): boolean => CMS.test(pathOf(url))

/** Browsers resolve `..` before they send, so a path that still has it is refused as well. */
export function isForbiddenPath(url: string): boolean {
  const path = plainPath(url)
  return !url.startsWith('/') || INTERNAL.test(path) || /\/\.\.?(?=[/;]|$)/.test(path)
}

export function isPrivatePath(url: string): boolean {
  const path = plainPath(url)
  return PRIVATE_PAGE.test(path) || PRIVATE_API.test(path)
}

/** The same bytes for everyone, signed in or not. */
export const isFilePath = (url: string): boolean => FILE.test(url)

export const isFeedPath = (url: string): boolean => FEED.test(url)

/** Its answer stays open for as long as a page does. */
export const isEventStreamPath = (url: string): boolean => EVENT_STREAM.test(url)

export const isPublicApiPath = (url: string): boolean => PUBLIC_API.test(url)

export function isPublicPagePath(url: string): boolean {
  return PAGE.test(url) && !isCmsPath(url) && !isPrivatePath(url)
}

/** Shoppers write only under /api/shop and /api/users, where nothing public is edited. */
export const isBackOfficeWrite = (url: string): boolean => !/^\/api\/(shop|users)\//.test(url)

export function askedLocale(url: string): Locale | null {
  const asked = /[?&]locale=([^&]*)/.exec(url)?.[1]
  return isLocale(asked) ? asked : null
}

/** Next answers 500 to a path with a broken escape. */
export function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path)
    return true
  } catch {
    return false
  }
}
