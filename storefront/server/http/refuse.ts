import type { IncomingMessage, ServerResponse } from 'node:http'
import { translate } from '@vitrina/shared/i18n/translate'
import {
  REFUSAL_STATUSES,
  type RefusalBody,
  type RefusalCode,
} from '@vitrina/shared/platform/refusal'
import { acceptedLocale } from '../../src/lib/request-locale'
import { askedLocale } from './paths'

export function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  code: RefusalCode,
): void {
  const locale =
    askedLocale(request.url ?? '') ?? acceptedLocale(request.headers['accept-language'])
  const body: RefusalBody = { error: { code, message: translate(locale, `refusal.${code}`) } }
  response
    .writeHead(REFUSAL_STATUSES[code], {
      'cache-control': 'no-store',
      'content-type': 'application/json; charset=utf-8',
    })
    .end(JSON.stringify(body))
}
