import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import type { Localized } from '@vitrina/shared/i18n/locales'
import SearchableMap from 'minisearch/SearchableMap'
import type { Listing } from '../store/listing'
import {
  allowedTypos,
  codeOf,
  formsOf,
  meaningfulWords,
  respacedMeasures,
  swapsOf,
  withoutTilde,
  wordsOf,
} from './words'

export type Searchable = Pick<
  Listing,
  '_id' | 'name' | 'category' | 'tags' | 'options' | 'variants'
>

/** By product number. */
type Scores = Map<number, number>

// What a match adds to a product's score. Each outweighs those after it.
const TYPED_TILDE = 200
const IN_NAME = 100
const WHOLE = 1
const SWAPPED = 0.5
const MISSING_TILDE = -0.25

function keepBest<Key>(scores: Map<Key, number>, key: Key, score: number): void {
  scores.set(key, Math.max(score, scores.get(key) ?? score))
}

function wordsInAllLanguages(...texts: Localized[]): string[] {
  return texts
    .flatMap((text) => Object.values(text))
    .flatMap((text) => {
      const words = wordsOf(text ?? '')
      return [...words, ...respacedMeasures(words)]
    })
}

/** The terms that find a product, each with its score. */
function termsOf({
  name,
  category,
  tags = [],
  options,
  variants,
}: Searchable): Map<string, number> {
  const terms = new Map<string, number>()
  function add(words: string[], score: number): void {
    for (const form of words.flatMap(formsOf)) {
      keepBest(terms, form, score)
      keepBest(terms, withoutTilde(form), score + MISSING_TILDE)
    }
  }
  const labels = options.flatMap(({ values }) => values.map(({ label }) => label))
  add(wordsInAllLanguages(name), IN_NAME)
  add(wordsInAllLanguages(category.name, category.shortName, ...labels), 0)
  add(wordsOf([...tags, ...variants.map(({ sku }) => sku)].join(' ')), 0)
  return terms
}

/**
 * MiniSearch's tree finds terms by prefix and by typo. Its own ranking scores every product that has
 * any of the words, which is most of a search's time in a large shop.
 */
export class SearchIndex {
  private readonly terms = new SearchableMap<Scores>()
  /** Whole SKUs and barcodes. */
  private readonly codes = new SearchableMap<Set<number>>()
  private readonly products = new Map<
    number,
    { terms: string[]; codes: string[]; nameLength: number }
  >()

  put(product: Searchable): void {
    const { _id: id, name, variants } = product
    this.remove(id)
    const terms = termsOf(product)
    const codes = variants
      .flatMap(({ sku, barcode }) => [codeOf(sku ?? ''), codeOf(barcode ?? '')])
      .filter(Boolean)
    terms.forEach((score, term) => this.terms.fetch(term, () => new Map()).set(id, score))
    for (const code of codes) this.codes.fetch(code, () => new Set()).add(id)
    const nameLength = wordsOf(Object.values(name).join(' ')).length
    this.products.set(id, { terms: [...terms.keys()], codes, nameLength })
  }

  remove(id: number): void {
    for (const kind of ['terms', 'codes'] as const) {
      for (const key of this.products.get(id)?.[kind] ?? []) {
        const holders = this[kind].get(key)
        holders?.delete(id)
        if (holders?.size === 0) this[kind].delete(key)
      }
    }
    this.products.delete(id)
  }

  /**
   * Product numbers, best first, and before all the one whose SKU or barcode was typed. A typo is
   * guessed at only when nothing closer matches.
   */
  search(text: string): number[] {
    const query = text.slice(0, MAX_QUERY_LENGTH)
    const words = meaningfulWords(query)
    const withCode = this.codes.get(codeOf(query)) ?? []
    for (const typos of [0, 1, 2]) {
      const withWords = this.withAll(words.map((word) => this.matches(word, typos)))
      const found = new Set([...withCode, ...withWords])
      if (found.size > 0) return [...found]
    }
    return []
  }

  /** The terms that a typed word may stand for, each with what it adds to a score. */
  private readings(typed: string, typos: number): Map<string, number> {
    const readings = new Map<string, number>()
    function add(terms: Iterable<string>, bonus: number): void {
      for (const term of terms) keepBest(readings, term, bonus)
    }
    // A stem must match whole: the "sho" of "shoes" is no start of "shorts".
    const addSpelling = (spelling: string, bonus: number): void => {
      add(formsOf(spelling), bonus + WHOLE)
      add(this.terms.atPrefix(spelling).keys(), bonus)
    }
    const word = withoutTilde(typed)
    addSpelling(word, 0)
    if (typed !== word) addSpelling(typed, TYPED_TILDE)
    if (typos === 0) return readings

    add(swapsOf(word).flatMap(formsOf), SWAPPED)
    for (const form of formsOf(word)) {
      const distance = Math.min(typos, allowedTypos(form))
      if (distance > 0) add(this.terms.fuzzyGet(form, distance).keys(), 0)
    }
    return readings
  }

  private matches(word: string, typos: number): Scores {
    const scores: Scores = new Map()
    for (const [term, bonus] of this.readings(word, typos)) {
      this.terms.get(term)?.forEach((score, id) => keepBest(scores, id, score + bonus))
    }
    return scores
  }

  private withAll(matches: Scores[]): number[] {
    const [fewest] = matches.toSorted((a, b) => a.size - b.size)
    return [...(fewest?.keys() ?? [])]
      .filter((id) => matches.every((scores) => scores.has(id)))
      .map((id) => ({
        id,
        score: matches.reduce((sum, scores) => sum + (scores.get(id) ?? 0), 0),
        nameLength: this.products.get(id)?.nameLength ?? 0,
      }))
      .sort((a, b) => b.score - a.score || a.nameLength - b.nameLength || b.id - a.id)
      .map(({ id }) => id)
  }
}
