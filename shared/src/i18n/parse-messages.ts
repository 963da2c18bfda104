import { IntlMessageFormat } from 'intl-messageformat'
import { messagesIn, type Catalog } from './catalogs'
import { FORMAT_LOCALES, LOCALES, type Locale } from './locales'

/** By id. A browser gets its messages only in this form, and so downloads no parser. */
export type ParsedMessages = Record<string, ReturnType<IntlMessageFormat['getAst']>>

export function parseMessages(locale: Locale, texts: Record<string, string>): ParsedMessages {
  return Object.fromEntries(
    Object.entries(texts).map(([id, text]) => [
      id,
      new IntlMessageFormat(text, FORMAT_LOCALES[locale]).getAst(),
    ]),
  )
}

export function parseCatalog(catalog: Catalog): Record<Locale, ParsedMessages> {
  return Object.fromEntries(
    LOCALES.map((locale) => [locale, parseMessages(locale, messagesIn(locale, catalog))]),
  ) as Record<Locale, ParsedMessages>
}
