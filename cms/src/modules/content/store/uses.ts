import { ARTICLE_KINDS, type ArticleKind } from '@vitrina/shared/content/schedule-view'
import { LOCALES, type Localized } from '@vitrina/shared/i18n/locales'
import type { Document } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'
import { preferDraft } from '../../../platform/database/payload-internals'

export type SiteText = 'home' | 'about' | 'footer'

export interface Referrer {
  kind: ArticleKind | SiteText
  title?: Localized
}

const inBodies = (path: string): string[] =>
  LOCALES.map((locale) => `body.${locale}.root.children.${path}`)

const PICTURES = ['image', ...inBodies('value')]
const SITE_PICTURES = ['hero.image', 'seasonal.cards.image', 'story.image', 'team.people.image']
/** In a paragraph, a list, and a list inside a list. */
const LINKS = [1, 2, 4].flatMap((depth) => inBodies(`${'children.'.repeat(depth)}fields.url`))

const anyOf = (paths: string[], value: unknown): Document => ({
  $or: paths.map((path) => ({ [path]: value })),
})

/** The articles that any of these pipelines finds, each once. */
async function findArticles(
  req: PayloadRequest,
  pipelinesOf: (kind: ArticleKind) => Document[][],
): Promise<Referrer[]> {
  const found = new Map<string, Referrer>()
  for (const kind of ARTICLE_KINDS) {
    for (const pipeline of pipelinesOf(kind)) {
      const articles = await collection(req.payload, kind)
        .aggregate([...pipeline, { $project: { title: 1 } }], sessionOf(req))
        .toArray()
      for (const { _id, title } of articles) found.set(String(_id), { kind, title })
    }
  }
  return [...found.values()]
}

async function findSiteTexts(req: PayloadRequest, filter: Document): Promise<Referrer[]> {
  const globals = collection<{ globalType: SiteText }>(req.payload, 'globals')
  return (await globals.distinct('globalType', filter, sessionOf(req))).map((kind) => ({ kind }))
}

/** What shows it now, or will once its draft is published. History doesn't count. */
export async function findShowingPicture(req: PayloadRequest, id: string): Promise<Referrer[]> {
  // Rich text holds an id as a string.
  const either = { $in: [id, toId(id)] }
  const shows = { $match: anyOf(PICTURES, either) }
  return [
    ...(await findSiteTexts(req, anyOf(SITE_PICTURES, either))),
    ...(await findArticles(req, (kind) => [
      [{ $match: { _status: 'published' } }, shows],
      [...preferDraft(kind), shows],
    ])),
  ]
}

/** What visitors can see that leads to a category by any of these slugs, which are safe in a pattern. */
export async function findLinkingToCategory(
  req: PayloadRequest,
  slugs: string[],
): Promise<Referrer[]> {
  const names = slugs.flatMap((slug) => [slug, encodeURIComponent(slug)]).join('|')
  const link = new RegExp(`/(products|collections)/?\\?(.*&)?category=(${names})([&#]|$)`)
  const $match = { _status: 'published', ...anyOf(LINKS, link) }
  return [
    ...(await findSiteTexts(req, { 'seasonal.cards.link': link })),
    ...(await findArticles(req, () => [[{ $match }]])),
  ]
}

/** What visitors can see that leads to this page. A slug is safe in a pattern. */
export async function findLinkingToPage(
  req: PayloadRequest,
  id: string,
  slug: string,
): Promise<Referrer[]> {
  const link = new RegExp(`^(/(${LOCALES.join('|')}))?/pages/${slug}/?([?#]|$)`)
  const $match = { _id: { $ne: toId(id) }, _status: 'published', ...anyOf(LINKS, link) }
  return [
    ...(await findSiteTexts(req, { $or: [{ pages: toId(id) }, { 'seasonal.cards.link': link }] })),
    ...(await findArticles(req, () => [[{ $match }]])),
  ]
}
