import { translate } from '@vitrina/shared/messages/translate'
import { isLocale } from '@vitrina/shared/i18n/locales'
import {
  REFUSAL_STATUSES,
  type RefusalBody,
  type RefusalCode,
} from '@vitrina/shared/refusals/refusal'
import type { Request, Response } from 'express'
import { acceptedLocale } from '../src/lib/request-locale'

export function refuse(request: Request, response: Response, code: RefusalCode): void {
  const asked = request.query.locale
  const locale = isLocale(asked) ? asked : acceptedLocale(request.get('Accept-Language'))
  const body: RefusalBody = { error: { code, message: translate(locale, `refusal.${code}`) } }
  response.status(REFUSAL_STATUSES[code]).set('Cache-Control', 'no-store').json(body)
}
