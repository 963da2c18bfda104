import { MAX_QUERY_LENGTH } from '@vitrina/shared/discovery/search-terms'
import type { Localized } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/text/slugify'
import MiniSearch, { type Query } from 'minisearch'
import type { Listing } from '../listings/listing'

export type Searchable = Pick<Listing, '_id' | 'name' | 'category' | 'options' | 'variants'>

const FILLER_WORDS = new Set('de del la el los las con para y the of and with for'.split(' '))

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}\p{Sc}]+/gu) ?? []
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

/** A stem must match whole: the "sho" of "shoes" is no start of "shorts". */
function wordQuery(word: string, typos: number): Query {
  return {
    combineWith: 'OR',
    fuzzy: (term) => Math.min(typos, allowedTypos(term)),
    queries: [{ queries: [word], prefix: true }, stemOf(word)],
  }
}

function inAllLanguages(...texts: Localized[]): string {
  return texts.flatMap((text) => Object.values(text)).join(' ')
}

export class SearchIndex {
  private readonly index = new MiniSearch({
    fields: ['name', 'category', 'options', 'codes'],
    tokenize: wordsOf,
    processTerm: (word) => [...new Set([word, stemOf(word)])],
    searchOptions: { boost: { name: 4 }, processTerm: (word) => word },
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

  /** Product numbers, best first. A typo is guessed at only when nothing closer matches. */
  search(text: string): number[] {
    const typed = [...new Set(wordsOf(text.slice(0, MAX_QUERY_LENGTH)))]
    const meaningful = typed.filter((word) => !FILLER_WORDS.has(word))
    const words = meaningful.length > 0 ? meaningful : typed

    for (const typos of [0, 1, 2]) {
      const queries = words.map((word) => wordQuery(word, typos))
      const found = this.find({ combineWith: 'AND', queries })
      if (found.length === 0) continue
      const named = queries.map(
        (query) => new Set(this.find({ fields: ['name'], queries: [query] })),
      )
      const wordsInName = (id: number): number => named.filter((ids) => ids.has(id)).length
      return found.toSorted((a, b) => wordsInName(b) - wordsInName(a))
    }
    return []
  }

  private find(query: Query): number[] {
    return this.index.search(query).map((result) => result.id)
  }
}
