import type { RichText } from '@vitrina/shared/content/rich-text'
import type { Localized } from '@vitrina/shared/i18n/locales'
import { ObjectId, type Collection, type WithId } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

/** Pages and posts, which are written and published in the same way. */
export type ArticleKind = 'pages' | 'posts'

/** A draft may lack any of its content. */
export interface StoredArticle {
  slug?: string
  title?: Localized
  summary?: Localized
  body?: Localized<RichText>
  _status: 'draft' | 'published'
  updatedAt: Date
  /** Of a page. */
  showsDeliveries?: boolean
  /** Of a post. */
  image?: ObjectId | null
  publishedAt?: Date | null
}

/** Later drafts of a published article are kept among its versions, so this never finds them. */
export const LIVE = { _status: 'published' } as const

export function articles(payload: Payload, kind: ArticleKind): Collection<StoredArticle> {
  return database(payload).collection(kind)
}

/** The article as it was created, or last published or taken down. */
export async function findArticle(
  req: PayloadRequest,
  kind: ArticleKind,
  id: unknown,
): Promise<StoredArticle | null> {
  if (!ObjectId.isValid(String(id))) return null
  return articles(req.payload, kind).findOne({ _id: new ObjectId(String(id)) }, sessionOf(req))
}

/** The article as it was last saved, published or not. */
export async function findLatestDraft(
  req: PayloadRequest,
  kind: ArticleKind,
  id: unknown,
): Promise<WithId<StoredArticle> | null> {
  if (!ObjectId.isValid(String(id))) return null
  const parent = new ObjectId(String(id))
  const latest = await database(req.payload)
    .collection<{ version: StoredArticle }>(`_${kind}_versions`)
    .findOne({ parent, latest: true }, sessionOf(req))
  return latest && { ...latest.version, _id: parent }
}
