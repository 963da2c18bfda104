import { IntlMessageFormat } from 'intl-messageformat'
import { adminCatalog, cmsCatalog, shopCatalog, type MessageId } from './catalogs'
import { FORMAT_LOCALES, type Locale } from './locales'

export type MessageValues = Record<string, string | number>

const catalog = { ...shopCatalog, ...adminCatalog, ...cmsCatalog }

/** The editors' texts, by language and message id. */
export type Overrides = Record<Locale, Record<string, string>>

let overrides: Overrides = { es: {}, en: {} }

/** From now on, `translate` says these in place of the built-in texts. */
export function setOverrides(latest: Overrides): void {
  overrides = latest
}

export function overridesIn(locale: Locale): Record<string, string> {
  return overrides[locale]
}

export function isMessageId(id: string): id is MessageId {
  return Object.hasOwn(catalog, id)
}

/** For text that servers write outside React. The result is plain text, not HTML. */
export function translate(locale: Locale, id: MessageId, values?: MessageValues): string {
  const text = overrides[locale][id] ?? catalog[id][locale]
  const message = new IntlMessageFormat(text, FORMAT_LOCALES[locale], undefined, {
    ignoreTag: true,
  })
  return String(message.format(values))
}

/** A message in both languages, as Payload's labels take it. */
export function bothTexts(id: MessageId): Record<Locale, string> {
  return catalog[id]
}
