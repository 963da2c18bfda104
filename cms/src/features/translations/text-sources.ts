import type { PayloadRequest } from 'payload'
import { collectionSource } from './collection-source'
import { globalsSource } from './globals-source'
import { holdsText } from './localized-fields'
import type { TextSource } from './text-source'
import { WORDING, wordingSource } from './wording-source'

/** Taken from Payload's config, so a new localized field or collection joins by itself. */
export function textSources(req: PayloadRequest): TextSource[] {
  const collections = req.payload.config.collections
    .filter(({ slug, flattenedFields }) => slug !== WORDING && flattenedFields.some(holdsText))
    .map((config) => collectionSource(req, config))
  return [...collections, globalsSource(req), wordingSource(req)]
}
