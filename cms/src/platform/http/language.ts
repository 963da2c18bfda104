import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { DEFAULT_LOCALE, isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { translate, type MessageValues } from '@vitrina/shared/i18n/translate'
import { getLocalI18n, type PayloadRequest } from 'payload'

/** The language that the person reads, which need not be that of the content they edit. */
export function languageOf({ i18n }: { i18n: { language: string } }): Locale {
  return isLocale(i18n.language) ? i18n.language : DEFAULT_LOCALE
}

export async function setLanguage(req: PayloadRequest, language: Locale): Promise<void> {
  if (language === req.i18n.language) return
  req.i18n = await getLocalI18n({ config: req.payload.config, language })
  req.t = req.i18n.t
}

export function say(req: PayloadRequest, id: MessageId, values?: MessageValues): string {
  return translate(languageOf(req), id, values)
}
