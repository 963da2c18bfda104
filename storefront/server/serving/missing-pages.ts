import type { IncomingMessage } from 'node:http'
import { unescape } from 'node:querystring'
import { MAX_PATHS_REPORTED, MISSING_PAGES_PATH } from '@vitrina/shared/content/redirect-views'
import { askedPage } from '../../src/lib/locale-path'
import type { AskCms } from '../cms/ask-cms'
import { isCmsPath, isPrivatePath, pathOf } from '../http/paths'

const REPORT_AFTER_MS = 3000
const MAX_LISTED_LENGTH = 200

/** Letters and digits between slashes, with no ending but a web page's: no file, and no email. */
const LIKE_A_PAGE = /^(\/[\p{L}\p{M}\d][\p{L}\p{M}\d_+-]*)+(\.html?|\/)?$/u
/** WordPress's own, which scanners try everywhere, and where other shops had a person's pages. */
const NOT_FOR_THE_LIST =
  /\/(wp-[a-z]+|cgi-bin|checkouts?|cart|orders?|order-\w+|account|my-account|mi-cuenta|finalizar-compra|invoices?|unsubscribe|password|reset|token)(\/|$)/i
/** A long run with a digit in it, a very long word, a UUID, or a phone's worth of digits. */
const LIKE_A_SECRET = /(?=[a-z]*\d)[a-z\d]{16}|[a-z]{24}|[\da-f]{8}-[\da-f]{4}-|(\d[+-]?){8}/i

/** Tokens with hyphens in them have capitals in the middle of words, and slugs don't. */
const hasOddCapitals = (path: string): boolean => (path.match(/[a-z\d][A-Z]/g) ?? []).length > 2

/** The path to list, without its query. Null if it is no page's, or might say something of a person. */
export function listedPath(url: string): string | null {
  const path = unescape(askedPage(pathOf(url)))
  const isPlain = path.length <= MAX_LISTED_LENGTH && LIKE_A_PAGE.test(path)
  if (!isPlain || isCmsPath(path) || isPrivatePath(path)) return null
  return NOT_FOR_THE_LIST.test(path) || LIKE_A_SECRET.test(path) || hasOddCapitals(path)
    ? null
    : path
}

/** Counts in memory, and tells the CMS every few seconds, so a flood of 404s is no flood of writes. */
export class MissingPages {
  private visits = new Map<string, number>()

  constructor(private readonly ask: AskCms) {}

  /** For every request that is answered 404, though several may share one answer. */
  note({ method, url = '', headers }: IncomingMessage): void {
    const isVisit = method === 'GET' && !headers['sec-purpose']
    const path = isVisit && listedPath(url)
    if (!path || (this.visits.size >= MAX_PATHS_REPORTED && !this.visits.has(path))) return
    if (this.visits.size === 0) setTimeout(() => this.report(), REPORT_AFTER_MS).unref()
    this.visits.set(path, (this.visits.get(path) ?? 0) + 1)
  }

  private report(): void {
    const body = JSON.stringify({ visits: [...this.visits] })
    this.visits = new Map()
    // A few counts are not worth keeping through an outage.
    this.ask(`/api${MISSING_PAGES_PATH}`, { method: 'POST', body }).catch(() => undefined)
  }
}
