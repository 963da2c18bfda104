import { MAX_PATH_LENGTH } from '@vitrina/shared/content/redirect-views'
import { isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { linkTarget } from '@vitrina/shared/platform/link-target'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'

/** Somewhere in the shop. */
export interface Address {
  /** From a prefix such as `/en`. */
  locale?: Locale
  /** Without that prefix, and as `plainPath` spells it. */
  path: string
  /** Its query and its fragment. */
  rest: string
}

/** The same for spellings that differ in escapes, capitals or slashes, and the same if done twice. */
function plainPath(path: string): string {
  return readable(path)
    .normalize()
    .toLowerCase()
    .replace(/\/+/g, '/')
    .replace(/(?<=.)\/$/, '')
}

/** Without the escapes that only stand for letters. */
export function readable(path: string): string {
  try {
    return decodeURI(path.replaceAll('%25', '%2525'))
  } catch {
    return path
  }
}

/** Shopify's markets add the country: `/es-mx`. */
const LANGUAGE = /^\/([a-z]{2})(?:-[a-z]{2})?(?=\/|$)/

export function parseAddress(text: string): Address {
  const [, asked = '', rest = ''] = /^([^?#]*)(.*)$/s.exec(text) ?? []
  // The names of pictures and other files keep their capitals.
  const path = isReserved(asked) ? asked : plainPath(asked)
  const [prefix = '', locale] = LANGUAGE.exec(path) ?? []
  return isLocale(locale)
    ? { locale, path: path.slice(prefix.length) || '/', rest }
    : { path, rest }
}

const NOT_PAGES =
  /^\/(admin|cms|api|_next|assets|frames)(\/|$)|^\/(robots\.txt|sitemap\.xml|share\.jpg|favicon\.\w+)$/

/** What the shop answers itself, and not with one of its pages. */
export const isReserved = (path: string): boolean => NOT_PAGES.test(path)

export function writeAddress({ locale, path, rest }: Address): string {
  if (!locale || isReserved(path)) return path + rest
  return `/${locale}${path === '/' ? '' : path}${rest}`
}

const BASE = 'http://shop.invalid'

interface Typed {
  /** Of a whole address, without its `www.`. */
  host?: string
  url: URL
}

/** Null for anything but a path or a web address, and for what a browser might take for another site. */
function readTyped(typed: unknown): Typed | null {
  const text = typeof typed === 'string' ? stripInvisible(typed).trim() : ''
  const link = text.startsWith('/') ? text : (linkTarget(text.replaceAll(' ', '%20')) ?? '')
  const isTrick = /^\/\/|\\|\p{Cc}/u.test(readable(text))
  if (isTrick || !/^(\/|https?:)/i.test(link) || !URL.canParse(link, BASE)) return null
  const url = new URL(link, BASE)
  if (/\/\/|^\/%2f/i.test(url.pathname)) return null
  return { url, host: link.startsWith('/') ? undefined : url.host.replace(/^www\./, '') }
}

const ifShort = (path: string): string | null => (path.length <= MAX_PATH_LENGTH ? path : null)

/** What a redirect starts from. A whole address, of any shop, is taken for its path. */
export function readFrom(typed: unknown): string | null {
  const url = readTyped(typed)?.url
  return url ? ifShort(writeFrom(parseAddress(url.pathname))) : null
}

export function writeFrom(address: Address): string {
  return writeAddress({ ...address, rest: '' })
}

/** Where a redirect leads. A whole address must be on one of these sites. */
export function readTo(typed: unknown, sites: unknown[]): string | null {
  const read = readTyped(typed)
  if (!read) return null
  const { host, url } = read
  if (host && !sites.some((site) => readTyped(site)?.host === host)) return null
  return ifShort(url.pathname + url.search + url.hash)
}
