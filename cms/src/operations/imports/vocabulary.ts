import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES, textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type {
  ImportCategory,
  ImportOption,
  ImportOptionValue,
} from '@vitrina/shared/operations/import-item'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import type {
  StoredCategory,
  StoredOption,
  StoredOptionValue,
  TermKind,
} from '../../modules/catalog/store/terms'
import { sizeOrder } from '../../modules/catalog/terms/size-order'
import { newId, toId, type Stored } from '../../platform/database/ids'
import { firstFree } from '../../platform/fields/first-free'
import { matchCategory, type KnownCategory } from './match-category'
import { optionKindOfName } from './reading/cells/option-keys'
import type { Reading } from './store'

/** An option, or one of an option's values. */
interface Term {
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
class TermList {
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
  fields: Record<string, unknown>
  isNew: boolean
}

function differs(given: Localized, current: Localized = {}): boolean {
  return LOCALES.some((locale) => given[locale] && given[locale] !== current[locale])
}

/** Turns a file's words into the ids of categories, options and values, and notes what is new. */
export class Vocabulary {
  /** What the ids given so far need stored. */
  readonly writes: TermWrite[] = []
  private readonly categories = new Map<string, Stored<StoredCategory>>()
  private readonly known: KnownCategory[] = []
  private readonly slugsByHint = new Map<string, string | undefined>()
  private readonly options = new TermList()
  private readonly values = new Map<string, TermList>()
  /** Terms that the export has worded: "Rosa / Rose" must not then reword "Rosa / Pink". */
  private readonly worded = new Set<Term>()

  constructor(
    terms: StoredTerms,
    private readonly reading: Reading,
  ) {
    for (const category of terms.categories) {
      const { slug, name, shortName } = category
      const names = LOCALES.flatMap((locale) => [textIn(locale, name), textIn(locale, shortName)])
      this.categories.set(slug, category)
      this.known.push({ slug, names: names.filter(Boolean) })
    }
    for (const { _id, key, name = {} } of terms.options) {
      this.options.put({ id: String(_id), key, words: name })
    }
    for (const { _id, option, key, label = {}, swatch } of terms.values) {
      this.valuesOf(String(option)).put({ id: String(_id), key, words: label, swatch })
    }
  }

  slugOf(category: string): string {
    const found = [...this.categories.values()].find(({ _id }) => _id.equals(category))
    return found?.slug ?? UNCATEGORIZED
  }

  /** Undefined when the shop lacks it and the file doesn't say enough to make it. */
  category({ slug, name, department }: ImportCategory): string | undefined {
    const found = this.categories.get(slug)
    if (!found && !name) return undefined
    const current = found ?? { _id: newId(), slug, department: 'other', sortOrder: 100 }
    const id = String(current._id)
    if (
      !found ||
      differs(name ?? {}, found.name) ||
      (department && department !== found.department)
    ) {
      const { _id, ...fields } = {
        ...current,
        name: { ...current.name, ...name },
        department: department ?? current.department,
      }
      this.categories.set(slug, { _id, ...fields })
      this.writes.push({ collection: 'categories', id, fields, isNew: !found })
    }
    return id
  }

  guessCategory(hints: string[]): string {
    const telling = hints.find((hint) => {
      if (!this.slugsByHint.has(hint)) {
        this.slugsByHint.set(hint, matchCategory([hint], this.reading.locale, this.known))
      }
      return this.slugsByHint.get(hint)
    })
    const slug = this.slugsByHint.get(telling ?? '') ?? UNCATEGORIZED
    return String(this.categories.get(slug)?._id)
  }

  option({ name }: ImportOption): string {
    const kind = LOCALES.map((locale) => optionKindOfName(name[locale] ?? '')).find(
      (each) => each !== 'other',
    )
    const found = kind ? this.options.byKey.get(kind) : this.find(this.options, name)
    const term = found ?? this.options.add(name, kind)
    if (this.reword(term, name) || !found) {
      const fields = { name: term.words, ...(!found && { key: term.key, demo: false }) }
      this.writes.push({ collection: 'options', id: term.id, fields, isNew: !found })
    }
    return term.id
  }

  value(option: string, { label, swatch }: ImportOptionValue): string {
    const list = this.valuesOf(option)
    const found = this.find(list, label)
    const term = found ?? list.add(label)
    const isRecoloured = swatch !== undefined && swatch !== term.swatch
    if (isRecoloured) term.swatch = swatch
    if (this.reword(term, label) || isRecoloured || !found) {
      const identity = !found && {
        option: toId(option),
        key: term.key,
        sortOrder: sizeOrder(textIn('es', label)),
        demo: false,
      }
      const fields = { label: term.words, ...(isRecoloured && { swatch }), ...identity }
      this.writes.push({ collection: 'option-values', id: term.id, fields, isNew: !found })
    }
    return term.id
  }

  private valuesOf(option: string): TermList {
    const list = this.values.get(option) ?? new TermList()
    this.values.set(option, list)
    return list
  }

  private find(list: TermList, words: Localized): Term | undefined {
    return list.find(words, (term) => !this.worded.has(term))
  }

  private reword(term: Term, words: Localized): boolean {
    if (!this.reading.isOwnExport || this.worded.has(term)) return false
    this.worded.add(term)
    if (!differs(words, term.words)) return false
    term.words = { ...term.words, ...words }
    return true
  }
}
