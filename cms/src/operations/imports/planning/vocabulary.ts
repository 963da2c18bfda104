import {
  inEachLocale,
  LOCALES,
  otherLocale,
  textIn,
  type Locale,
  type Localized,
} from '@vitrina/shared/i18n/locales'
import type { ImportOption, ImportOptionValue } from '@vitrina/shared/operations/import-item'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import type { Related } from '../../../modules/catalog/store/snapshot'
import type {
  StoredCategory,
  StoredOption,
  StoredOptionValue,
  TermKind,
} from '../../../modules/catalog/store/terms'
import { sizeOrder } from '../../../modules/catalog/terms/size-order'
import { newId, toId, type Stored } from '../../../platform/database/ids'
import { firstFree } from '../../../platform/fields/first-free'
import { optionKindOfName } from '../reading/cells/option-keys'
import type { Reading } from '../store'
import { CategoryBook } from './category-book'

/** An option, or one of an option's values. */
interface Term {
  id: string
  key: string
  words: Localized
  swatch?: string | null
}

/** Terms, found by their words, whatever the case and accents. */
class TermList {
  private readonly bySpelling = new Map<string, Set<Term>>()
  readonly byKey = new Map<string, Term>()

  put(term: Term): void {
    this.byKey.set(term.key, term)
    for (const locale of LOCALES.filter((each) => term.words[each])) {
      const spelling = `${locale} ${fold(term.words[locale] ?? '')}`
      this.bySpelling.set(spelling, (this.bySpelling.get(spelling) ?? new Set()).add(term))
    }
  }

  saying(word: string | null | undefined, locale: Locale): Term[] {
    return [...(this.bySpelling.get(`${locale} ${fold(word ?? '')}`) ?? [])]
  }

  /** Different words can share a slug, as "S/M" and "S-M" do. */
  add(words: Localized, slug = slugify(textIn('en', words)) || 'value'): Term {
    const key = firstFree(slug, (candidate) => this.byKey.has(candidate))
    const term = { id: String(newId()), key, words }
    this.put(term)
    return term
  }
}

interface StoredTerms {
  categories: Stored<StoredCategory>[]
  options: Stored<StoredOption>[]
  values: Stored<StoredOptionValue>[]
}

export interface TermWrite {
  collection: TermKind
  id: string
  /** All of a new term. Of another, only the path of a translation that it lacked. */
  fields: Record<string, unknown>
  isNew: boolean
}

/** What helps to tell which term a row means. */
export interface Clues {
  /** The ids of the terms that its product has. */
  had?: string[]
  /** The languages in which it was edited, where an export's fingerprint tells. */
  editedIn?: Locale[]
}

/** The term that words mean, with the language that they add to it; or the words of a new one. */
type Meaning = { term: Term; adds?: Locale } | { term?: undefined; words: Localized }

/**
 * Turns a file's words into the ids of categories, options and values, and notes what is new. Other
 * products share a term, so a file never rewords one: it can only add a language that it lacks.
 */
export class Vocabulary {
  /** What the ids given so far need stored. */
  readonly writes: TermWrite[] = []
  readonly categories: CategoryBook
  readonly locale: Locale
  /** By id, as they are once `writes` are stored. */
  readonly terms: Pick<Related, 'categories' | 'options' | 'values'>
  private readonly options = new TermList()
  private readonly values = new Map<string, TermList>()

  constructor(
    stored: StoredTerms,
    private readonly reading: Reading,
  ) {
    this.locale = reading.locale
    this.categories = new CategoryBook(stored.categories, reading.locale, this.writes)
    this.terms = { categories: this.categories.byId, options: new Map(), values: new Map() }
    for (const { _id, key, name = {} } of stored.options) {
      this.options.put({ id: String(_id), key, words: name })
      this.terms.options.set(String(_id), { key, name })
    }
    for (const value of stored.values) {
      const { _id, option, key, label = {}, swatch } = value
      this.valuesOf(String(option)).put({ id: String(_id), key, words: label, swatch })
      this.terms.values.set(String(_id), value)
    }
  }

  option({ name }: ImportOption, clues: Clues = {}): string {
    const kind = LOCALES.map((locale) => optionKindOfName(name[locale] ?? '')).find(
      (each) => each !== 'other',
    )
    const builtIn = kind && this.options.byKey.get(kind)
    if (builtIn) return builtIn.id

    const meaning = this.interpret(this.options, { label: name }, clues)
    const term = meaning.term ?? this.options.add(meaning.words, kind)
    const option = { key: term.key, name: term.words }
    if (!meaning.term) this.write('options', term, { ...option, demo: false })
    else if (meaning.adds) {
      this.translate('options', this.options, term, meaning.adds, name)
      option.name = term.words
    }
    this.terms.options.set(term.id, option)
    return term.id
  }

  value(option: string, given: ImportOptionValue, clues: Clues = {}): string {
    const list = this.valuesOf(option)
    const meaning = this.interpret(list, given, clues)
    const term = meaning.term ?? list.add(meaning.words)
    const stored = this.terms.values.get(term.id)
    if (meaning.term && meaning.adds && stored) {
      this.translate('option-values', list, term, meaning.adds, given.label)
      this.terms.values.set(term.id, { ...stored, label: term.words })
    } else if (!meaning.term) {
      // Beside a word that was left from the old value, the swatch is the old one too.
      term.swatch = meaning.words === given.label ? given.swatch : undefined
      const value = {
        option: toId(option),
        key: term.key,
        label: term.words,
        sortOrder: sizeOrder(textIn('es', term.words)),
        ...(term.swatch && { swatch: term.swatch }),
      }
      this.terms.values.set(term.id, value)
      this.write('option-values', term, { ...value, demo: false })
    }
    return term.id
  }

  private interpret(
    list: TermList,
    { label, swatch }: ImportOptionValue,
    { had = [], editedIn = [] }: Clues,
  ): Meaning {
    // Terms can share a word, and a product stays with the one that it has.
    const best = (terms: Term[]): Term | undefined =>
      terms.find(({ id }) => had.includes(id)) ?? terms[0]
    const alone = LOCALES.find((locale) => !label[otherLocale(locale)])
    if (alone) {
      // A Spanish sheet may well say "Black", or "S" for "CH".
      const term = best(
        [alone, otherLocale(alone)].flatMap((each) => list.saying(label[alone], each)),
      )
      return term ? { term } : { words: label }
    }
    const saying = inEachLocale((locale) => list.saying(label[locale], locale))
    const { es, en } = inEachLocale((locale) => best(saying[locale]))
    const exact = best(saying.es.filter((term) => saying.en.includes(term)))
    const known = exact ?? es ?? en
    if (!known) return { words: label }
    if (exact || !this.reading.isOwnExport) return { term: known }

    const [edited, both] = editedIn
    if (es && en) {
      // "Café / Black". The swatch was left as it was, so it belongs to the word that was too. A
      // value in English alone was made by this very edit, in an earlier import.
      const isEnglish =
        edited && !both ? edited === 'en' : (swatch && swatch === es.swatch) || !en.words.es
      return { term: isEnglish ? en : es }
    }
    const unknown = es ? 'en' : 'es'
    if (!known.words[unknown]) return { term: known, adds: unknown }
    // "Turquesa / Black": the known word was left from the value that it had.
    return { words: !both && had.includes(known.id) ? { [unknown]: label[unknown] } : label }
  }

  private translate(
    collection: 'options' | 'option-values',
    list: TermList,
    term: Term,
    locale: Locale,
    words: Localized,
  ): void {
    term.words = { ...term.words, [locale]: words[locale] }
    list.put(term)
    const path = `${collection === 'options' ? 'name' : 'label'}.${locale}`
    this.writes.push({ collection, id: term.id, fields: { [path]: words[locale] }, isNew: false })
  }

  private write(collection: TermKind, { id }: Term, fields: TermWrite['fields']): void {
    this.writes.push({ collection, id, fields, isNew: true })
  }

  private valuesOf(option: string): TermList {
    const list = this.values.get(option) ?? new TermList()
    this.values.set(option, list)
    return list
  }
}
