import { DEFAULT_LOCALE, otherLocale, LOCALES, type Locale } from '../i18n/locales'
import type { Row } from '../spreadsheets/rows'
import type { ImportColumn } from './import-catalog'

const SAMPLE_ROWS = 500
const SAMPLE_CHARACTERS = 1000
const ENGLISH = /\b(the|and|with|for|this|of|your|is|in)\b/gi
const SPANISH = /\b(el|la|los|las|y|con|para|de|del|en|una?|tu)\b|[áéíóúñ]/gi
/** Not Shopify's "Title", which it writes in every country. */
const ENGLISH_HEADER = /name|\bproduct\b|item/i

/** The language of the columns that don't name theirs, going by their commonest words. */
export function detectLocale(rows: Row[], columns: ImportColumn[]): Locale {
  const fields = columns.map(({ field }) => field)
  const named = LOCALES.filter((locale) => fields.includes(`name.${locale}`))
  if (named[0] && named.length === 1) {
    return fields.includes('name') ? otherLocale(named[0]) : named[0]
  }

  const indexes = (['name', 'description', 'shortDescription'] as const).map((field) =>
    fields.indexOf(field),
  )
  const text = rows
    .slice(0, SAMPLE_ROWS)
    .flatMap(({ cells }) => indexes.map((index) => cells[index]?.slice(0, SAMPLE_CHARACTERS)))
    .join(' ')
    .replace(/<[^<>]*>/g, ' ')
  const lead = (text.match(ENGLISH)?.length ?? 0) - (text.match(SPANISH)?.length ?? 0)
  const hasEnglishHeader = ENGLISH_HEADER.test(columns[fields.indexOf('name')]?.header ?? '')
  return lead > 0 || (lead === 0 && hasEnglishHeader) ? 'en' : DEFAULT_LOCALE
}
