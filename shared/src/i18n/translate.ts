import { IntlMessageFormat } from 'intl-messageformat'
import { adminCatalog, cmsCatalog, shopCatalog, type MessageId } from './catalogs'
import { FORMAT_LOCALES, type Locale } from './locales'

export type MessageValues = Record<string, string | number>

const catalog = { ...shopCatalog, ...adminCatalog, ...cmsCatalog }

/** The editors' texts, by language and message id. */
export type Overrides = Record<Locale, Record<string, string>>

let overrides: Overrides = { es: {}, en: {} }

/** By language and id. Compiling a message costs far more than formatting it. */
const compiled = new Map<string, { text: string; message: IntlMessageFormat }>()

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

function compile(locale: Locale, id: MessageId): IntlMessageFormat {
  const [key, text] = [`${locale} ${id}`, overrides[locale][id] ?? catalog[id][locale]]
  const known = compiled.get(key)
  if (known?.text === text) return known.message
  const message = new IntlMessageFormat(text, FORMAT_LOCALES[locale], undefined, {
    ignoreTag: true,
  })
  compiled.set(key, { text, message })
  return message
}

/** For text that servers write outside React. The result is plain text, not HTML. */
export function translate(locale: Locale, id: MessageId, values?: MessageValues): string {
  return String(compile(locale, id).format(values))
}

/** A message in both languages, as Payload's labels take it. */
export function bothTexts(id: MessageId): Record<Locale, string> {
  return catalog[id]
}
