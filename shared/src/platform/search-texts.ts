import { otherLocale, type Locale, type Localized } from '../i18n/locales'

/** What search engines and link previews show of a page, with the most that each may hold. */
export const SEARCH_TEXT_LIMITS = { searchTitle: 255, searchDescription: 500 }

export type SearchText = keyof typeof SEARCH_TEXT_LIMITS

export const SEARCH_TEXTS: SearchText[] = ['searchTitle', 'searchDescription']

/** As they are stored. */
export type StoredSearchTexts = Partial<Record<SearchText, Localized>>

/** In a page's language. Where one is empty, the page's own name or description serves. */
export type SearchTexts = Record<SearchText, string>

export function inEachSearchText<Value>(
  make: (text: SearchText) => Value,
): Record<SearchText, Value> {
  return { searchTitle: make('searchTitle'), searchDescription: make('searchDescription') }
}

/** A page that has its own name in this language keeps to it, rather than to the other's texts. */
export function searchTextsIn(
  locale: Locale,
  stored: StoredSearchTexts & { name?: Localized },
): SearchTexts {
  const fallback = stored.name?.[locale] ? locale : otherLocale(locale)
  return inEachSearchText((text) => stored[text]?.[locale] || stored[text]?.[fallback] || '')
}
