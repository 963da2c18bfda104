import type { Localized } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/text/slugify'
import MiniSearch, { type SearchResult } from 'minisearch'
import type { Listing } from '../listings/listing'

export type Searchable = Pick<Listing, '_id' | 'name' | 'category' | 'options' | 'variants'>

const MAX_QUERY_LENGTH = 120
const FILLER_WORDS = new Set([
  'de',
  'del',
  'la',
  'el',
  'los',
  'las',
  'con',
  'para',
  'y',
  'the',
  'of',
  'and',
  'with',
  'for',
])

/** Drops plural endings of both languages, so "suéteres" and "suéter" meet. */
function toTerm(word: string): string {
  const term = fold(word)
  return term.length > 3 && !/\d/.test(term)
    ? term.replace(/(?<!s)s$/, '').replace(/(?<=...)e$/, '')
    : term
}

/** Short words and codes have too many neighbours to guess at. */
function allowedTypos(term: string): number {
  if (term.length < 4 || /\d/.test(term)) return 0
  return term.length < 7 ? 1 : 2
}

function inAllLanguages(...texts: Localized[]): string {
  return texts.flatMap((text) => Object.values(text)).join(' ')
}

function matchesInName(result: SearchResult): number {
  const terms = Object.values(result.match).filter((fields) => fields.includes('name'))
  return Math.min(terms.length, result.queryTerms.length)
}

export class SearchIndex {
  private readonly index = new MiniSearch({
    fields: ['name', 'category', 'options', 'codes'],
    processTerm: toTerm,
    searchOptions: { boost: { name: 4 }, combineWith: 'AND', prefix: true },
  })

  put(listing: Searchable): void {
    this.remove(listing._id)
    this.index.add({
      id: listing._id,
      name: inAllLanguages(listing.name),
      category: inAllLanguages(listing.category.name, listing.category.shortName),
      options: inAllLanguages(
        ...listing.options.flatMap(({ values }) => values.map(({ label }) => label)),
      ),
      codes: listing.variants.map((variant) => variant.sku).join(' '),
    })
  }

  remove(id: number): void {
    if (this.index.has(id)) this.index.discard(id)
  }

  /** Product numbers, best first. Typos are guessed at only when nothing matches as typed. */
  search(text: string): number[] {
    const words = text.slice(0, MAX_QUERY_LENGTH).split(/\s+/).filter(Boolean)
    const meaningful = words.filter((word) => !FILLER_WORDS.has(fold(word)))
    const query = (meaningful.length > 0 ? meaningful : words).join(' ')
    const exact = this.index.search(query)
    const results = exact.length > 0 ? exact : this.index.search(query, { fuzzy: allowedTypos })
    return results
      .toSorted((a, b) => matchesInName(b) - matchesInName(a))
      .map((result) => result.id)
  }
}
