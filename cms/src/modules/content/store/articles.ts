import type { ArticleKind } from '@vitrina/shared/content/schedule-view'
import type { Localized } from '@vitrina/shared/i18n/locales'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { isId, toId, type Id, type Stored } from '../../../platform/database/ids'
import { findLatestVersion } from '../../../platform/database/payload-internals'
import type { StoredSection } from './sections'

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
  sections?: StoredSection[]
  /** Of a post. */
  image?: Id | null
  publishedAt?: Date | null
}

/** Later drafts of a published article are kept among its versions, so this never finds them. */
const LIVE = { _status: 'published' } as const

function articles(payload: Payload, kind: ArticleKind): Collection<StoredArticle> {
  return collection(payload, kind)
}

/** The article as it was created, or last published or taken down. */
export async function findArticle(
  req: PayloadRequest,
  kind: ArticleKind,
  id: unknown,
): Promise<StoredArticle | null> {
  return isId(id)
    ? articles(req.payload, kind).findOne({ _id: toId(String(id)) }, sessionOf(req))
    : null
}

/** The article as it was last saved, published or not. */
export async function findLatestDraft(
  req: PayloadRequest,
  kind: ArticleKind,
  id: unknown,
): Promise<Stored<StoredArticle> | null> {
  return isId(id) ? findLatestVersion<StoredArticle>(req, kind, String(id)) : null
}

export function findPublished(
  payload: Payload,
  kind: ArticleKind,
  slug: string,
): Promise<Stored<StoredArticle> | null> {
  return articles(payload, kind).findOne({ slug, ...LIVE })
}

export async function publishedSlugs(payload: Payload, kind: ArticleKind): Promise<string[]> {
  return (await articles(payload, kind).distinct('slug', LIVE)).flatMap((slug) => slug ?? [])
}

/** Those that are this slug, or it with a number. */
export function slugsLike(
  req: PayloadRequest,
  kind: ArticleKind,
  slug: string,
): Promise<(string | undefined)[]> {
  // A slug holds only letters, digits and hyphens, so it is safe in a pattern.
  const similar = { slug: new RegExp(`^${slug}(-\\d+)?$`) }
  return articles(req.payload, kind).distinct('slug', similar, sessionOf(req))
}

export async function isSlugTaken(
  req: PayloadRequest,
  kind: ArticleKind,
  slug: string,
  ownId: unknown,
): Promise<boolean> {
  const holder = await articles(req.payload, kind).findOne({ slug }, sessionOf(req))
  return holder !== null && String(holder._id) !== String(ownId)
}

/** Only their slugs and titles. */
export function findPublishedPages(
  payload: Payload,
  ids: string[],
): Promise<Stored<StoredArticle>[]> {
  return articles(payload, 'pages')
    .find({ _id: { $in: ids.map(toId) }, ...LIVE }, { projection: { slug: 1, title: 1 } })
    .toArray()
}

/** Published ones, without their text. */
export function findNewestPosts(
  payload: Payload,
  { except, ...range }: { except?: Id; skip?: number; limit: number },
): Promise<Stored<StoredArticle>[]> {
  return articles(payload, 'posts')
    .find(
      { ...(except && { _id: { $ne: except } }), ...LIVE },
      { ...range, projection: { body: 0 } },
    )
    .sort({ publishedAt: -1, _id: -1 })
    .toArray()
}

export function countPublishedPosts(payload: Payload): Promise<number> {
  return articles(payload, 'posts').countDocuments(LIVE)
}
