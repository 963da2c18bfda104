import { plainText } from '../content/rich-text'
import { DEFAULT_LOCALE, type Locale } from '../i18n/locales'
import type { ImportItem } from './import-item'

const SAMPLE_SIZE = 200
const ENGLISH = /\b(the|and|with|for|this|of|your|is|in)\b/gi
const SPANISH = /\b(el|la|los|las|y|con|para|de|del|en|una?|tu)\b|[áéíóúñ]/gi

/** The language of a file's names and descriptions, going by their commonest words. */
export function detectLocale(items: ImportItem[]): Locale {
  const text = items
    .slice(0, SAMPLE_SIZE)
    .map((item) => `${item.name} ${plainText(item.description)}`)
    .join(' ')
  const english = text.match(ENGLISH)?.length ?? 0
  const spanish = text.match(SPANISH)?.length ?? 0
  return english > spanish ? 'en' : DEFAULT_LOCALE
}
