import { LOCALES, textIn, type Localized } from '@vitrina/shared/i18n/locales'
import { fold, slugify } from '@vitrina/shared/text/slugify'
import { ObjectId } from 'mongodb'

/** An option, or one of an option's values. */
export interface Term {
  id: string
  key: string
  words: Localized
  swatch?: string | null
}

function spellings(words: Localized): string[] {
  return LOCALES.flatMap((locale) => (words[locale] ? fold(words[locale]) : []))
}

function saysTheSame(term: Term, words: Localized): boolean {
  return LOCALES.every(
    (locale) => !words[locale] || fold(words[locale]) === fold(term.words[locale] ?? ''),
  )
}

/** Terms, found by their words in either language, whatever the case and accents. */
export class TermList {
  private readonly bySpelling = new Map<string, Term[]>()
  readonly byKey = new Map<string, Term>()

  put(term: Term): void {
    this.byKey.set(term.key, term)
    for (const spelling of spellings(term.words)) {
      this.bySpelling.set(spelling, [...(this.bySpelling.get(spelling) ?? []), term])
    }
  }

  /** A term that agrees in every language given, else a free one that agrees in any. */
  find(words: Localized, isFree: (term: Term) => boolean): Term | undefined {
    const similar = spellings(words).flatMap((spelling) => this.bySpelling.get(spelling) ?? [])
    return similar.find((term) => saysTheSame(term, words)) ?? similar.find(isFree)
  }

  /** Different words can share a slug, as "S/M" and "S-M" do. */
  add(words: Localized, slug = slugify(textIn('en', words)) || 'value'): Term {
    let key = slug
    for (let suffix = 2; this.byKey.has(key); suffix++) key = `${slug}-${suffix}`
    const term = { id: String(new ObjectId()), key, words }
    this.put(term)
    return term
  }
}
