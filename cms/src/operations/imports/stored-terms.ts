import type { PayloadRequest } from 'payload'
import { refreshListings } from '../../modules/catalog/listings/refresh-listings'
import { findTerms, stampOfTerms, writeTerms } from '../../modules/catalog/store/terms'
import { noteTexts } from '../../modules/localization/desk/track-changes'
import type { Reading } from './store'
import { Vocabulary, type TermWrite } from './planning/vocabulary'

/** Where a product refers to each kind of term. */
export const PATHS = {
  categories: 'category',
  options: 'options',
  'option-values': 'variants.optionValues',
} as const
const COLLECTIONS = ['categories', 'options', 'option-values'] as const

export async function loadVocabulary(req: PayloadRequest, reading: Reading): Promise<Vocabulary> {
  const terms = {
    categories: await findTerms(req, 'categories'),
    options: await findTerms(req, 'options'),
    values: await findTerms(req, 'option-values'),
  }
  return new Vocabulary(terms, reading)
}

async function stampOfAllTerms(req: PayloadRequest): Promise<string> {
  const stamps = []
  for (const kind of COLLECTIONS) stamps.push(await stampOfTerms(req, kind))
  return stamps.join()
}

export async function saveTerms(
  req: PayloadRequest,
  slug: TermWrite['collection'],
  writes: TermWrite[],
): Promise<void> {
  if (writes.length === 0) return
  const reworded = writes.filter(({ isNew }) => !isNew).map(({ id }) => id)
  await noteTexts(req, slug, reworded)
  await writeTerms(req, slug, writes)
  if (reworded.length > 0) await refreshListings(req, { using: [PATHS[slug], reworded] })
}

export type WithTerms = <Result>(
  req: PayloadRequest,
  use: (vocabulary: Vocabulary) => Result,
) => Promise<{ result: Result; writes: TermWrite[] }>

/**
 * Lends one import's transactions a vocabulary, and stores what each adds to it. It is loaded again
 * only when the stored terms are not as the last one left them.
 */
export function keepVocabulary(reading: Reading): WithTerms {
  let kept: { vocabulary: Vocabulary; stamp: string } | undefined
  return async (req, use) => {
    const stamp = await stampOfAllTerms(req)
    const vocabulary = kept?.stamp === stamp ? kept.vocabulary : await loadVocabulary(req, reading)
    kept = undefined
    const result = use(vocabulary)
    const writes = vocabulary.writes.splice(0)
    for (const slug of COLLECTIONS) {
      await saveTerms(
        req,
        slug,
        writes.filter(({ collection }) => collection === slug),
      )
    }
    kept = { vocabulary, stamp: writes.length > 0 ? await stampOfAllTerms(req) : stamp }
    return { result, writes }
  }
}
