import type { IncomingMessage, ServerResponse } from 'node:http'
import { translate } from '@vitrina/shared/i18n/translate'
import {
  REFUSAL_STATUSES,
  type RefusalBody,
  type RefusalCode,
} from '@vitrina/shared/platform/refusal'
import { plainPage } from '../../src/lib/plain-page'
import { acceptedLocale, resolveLocale } from '../../src/lib/request-locale'
import { retryHeaders } from './headers'
import { askedLocale, pathOf } from './paths'

/** A crawler asks again at once, and thousands of refusals a second would be a load of their own. */
const OVERLOAD_PAUSE_MS = 200

type Content = { type: string; text: string }

function asJson({ url = '', headers }: IncomingMessage, code: RefusalCode): Content {
  const locale = askedLocale(url) ?? acceptedLocale(headers['accept-language'])
  const body: RefusalBody = { error: { code, message: translate(locale, `refusal.${code}`) } }
  return { type: 'application/json', text: JSON.stringify(body) }
}

function asPage({ url = '', headers }: IncomingMessage): Content {
  const locale = resolveLocale(pathOf(url), headers.cookie, headers['accept-language'])
  return { type: 'text/html', text: plainPage(locale, 'refusal.unavailable') }
}

function wantsPage({ url = '', headers }: IncomingMessage): boolean {
  return !/^\/api\/|\.data$/.test(pathOf(url)) || Boolean(headers.accept?.startsWith('text/html'))
}

/** Too late, it does nothing. */
export function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  code: RefusalCode,
): void {
  if (response.headersSent) return
  const status = REFUSAL_STATUSES[code]
  const { type, text } =
    code === 'unavailable' && wantsPage(request) ? asPage(request) : asJson(request, code)
  response
    .writeHead(status, {
      ...retryHeaders(status),
      'cache-control': 'no-store',
      'content-type': `${type}; charset=utf-8`,
    })
    .end(text)
}

export function refuseOverload(request: IncomingMessage, response: ServerResponse): void {
  setTimeout(() => refuse(request, response, 'unavailable'), OVERLOAD_PAUSE_MS)
}
