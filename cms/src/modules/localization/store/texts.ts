import type { Document } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { isId, toId, type Id } from '../../../platform/database/ids'
import { preferDraft, preferGlobalDraft } from '../../../platform/database/payload-internals'

export interface StoredTexts {
  _id: Id
  /** Differs whenever `content` does. */
  stamp: string
  content: Document
}

/** The top-level fields of a collection that the desk reads. */
export interface TextFields {
  slug: string
  names: string[]
  hasDrafts: boolean
}

/** With `ids`, those documents. Without, only the stamp of every one. */
export function readTexts(
  req: PayloadRequest,
  { slug, names, hasDrafts }: TextFields,
  ids?: string[],
): Promise<StoredTexts[]> {
  const content = Object.fromEntries(names.map((name) => [name, `$${name}`]))
  // MongoDB hashes the texts itself, so that a whole catalogue is checked without being sent.
  const stamp = { $toString: { $toHashedIndexKey: content } }
  const stages = [
    { $match: ids ? { _id: { $in: ids.filter(isId).map(toId) } } : {} },
    ...(hasDrafts ? preferDraft(slug) : []),
    { $project: ids ? { stamp, content } : { stamp } },
  ]
  return collection(req.payload, slug).aggregate<StoredTexts>(stages, sessionOf(req)).toArray()
}

/** In both languages, and its waiting draft if it has one. Null if it was never saved. */
export function readGlobal(
  req: PayloadRequest,
  { slug, hasDrafts }: Omit<TextFields, 'names'>,
): Promise<Document | null> {
  const stages = [{ $match: { globalType: slug } }, ...(hasDrafts ? preferGlobalDraft(slug) : [])]
  return collection(req.payload, 'globals').aggregate(stages, sessionOf(req)).next()
}
