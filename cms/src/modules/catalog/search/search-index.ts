import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import type { Localized } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/platform/slugify'
import SearchableMap from 'minisearch/SearchableMap'
import type { Listing } from '../store/listing'

const FILLER_WORDS = new Set('de del la el los las con para y the of and with for'.split(' '))

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}\p{Sc}]+/gu) ?? []
}

/** Without fillers, unless there is nothing else. */
function meaningfulWords(query: string): string[] {
  const typed = [...new Set(wordsOf(query))]
  const meaningful = typed.filter((word) => !FILLER_WORDS.has(word))
  return meaningful.length > 0 ? meaningful : typed
}

/** Drops plural endings of both languages, so "suéteres" and "suéter" meet. */
function stemOf(word: string): string {
  return word.length > 3 && !/\d/.test(word)
    ? word.replace(/(?<!s)s$/, '').replace(/(?<=...)e$/, '')
    : word
}

/** Short words and codes have too many neighbours to guess at. */
function allowedTypos(word: string): number {
  if (word.length < 4 || /\d/.test(word)) return 0
  return word.length < 6 ? 1 : 2
}

export type Searchable = Pick<Listing, '_id' | 'name' | 'category' | 'options' | 'variants'>

/** By product number. */
type Scores = Map<number, number>

// A word in the name outweighs all the rest, and a whole word outweighs a part or a guess.
const IN_NAME = 100
const WHOLE = 1

function inAllLanguages(...texts: Localized[]): string {
  return texts.flatMap((text) => Object.values(text)).join(' ')
}

function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => [word, stemOf(word)])
}

/**
 * MiniSearch's tree finds terms by prefix and by typo. Its own ranking scores every product that has
 * any of the words, which is most of a search's time in a large shop.
 */
export class SearchIndex {
  private readonly terms = new SearchableMap<Scores>()
  private readonly products = new Map<number, { terms: string[]; nameLength: number }>()

  put({ _id: id, name, category, options, variants }: Searchable): void {
    this.remove(id)
    const labels = options.flatMap(({ values }) => values.map(({ label }) => label))
    const codes = variants.map((variant) => variant.sku).join(' ')
    const named = termsOf(inAllLanguages(name))
    const others = termsOf(
      `${inAllLanguages(category.name, category.shortName, ...labels)} ${codes}`,
    )
    const terms = [...new Set([...named, ...others])]
    for (const term of terms) {
      this.terms.fetch(term, () => new Map()).set(id, named.includes(term) ? IN_NAME : 0)
    }
    this.products.set(id, { terms, nameLength: named.length })
  }

  remove(id: number): void {
    for (const term of this.products.get(id)?.terms ?? []) {
      const holders = this.terms.get(term)
      holders?.delete(id)
      if (holders?.size === 0) this.terms.delete(term)
    }
    this.products.delete(id)
  }

  /** Product numbers, best first. A typo is guessed at only when nothing closer matches. */
  search(text: string): number[] {
    const words = meaningfulWords(text.slice(0, MAX_QUERY_LENGTH))
    for (const typos of [0, 1, 2]) {
      const found = this.withAll(words.map((word) => this.matches(word, typos)))
      if (found.length > 0) return found
    }
    return []
  }

  /** A stem must match whole: the "sho" of "shoes" is no start of "shorts". */
  private matches(word: string, typos: number): Scores {
    const forms = [...new Set([word, stemOf(word)])]
    const guesses = forms.flatMap((form) => {
      const distance = Math.min(typos, allowedTypos(form))
      return distance > 0 ? [...this.terms.fuzzyGet(form, distance).keys()] : []
    })
    const scores: Scores = new Map()
    for (const term of new Set([...forms, ...this.terms.atPrefix(word).keys(), ...guesses])) {
      const bonus = forms.includes(term) ? WHOLE : 0
      this.terms.get(term)?.forEach((score, id) => {
        scores.set(id, Math.max(score + bonus, scores.get(id) ?? 0))
      })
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
