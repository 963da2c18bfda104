import type { PostCard, PostList } from '@vitrina/shared/content/post-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { Filter, FindCursor, WithId } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { pageOf, toSkip, type Paging } from '../../lib/paging'
import { loadImages, pictureOrNull } from '../media/pictures'
import { articles, LIVE, type StoredArticle } from './stored-articles'

/** Without their text. */
export function newestPosts(
  payload: Payload,
  filter: Filter<StoredArticle> = {},
): FindCursor<WithId<StoredArticle>> {
  return articles(payload, 'posts')
    .find({ ...filter, ...LIVE }, { projection: { body: 0 } })
    .sort({ publishedAt: -1, _id: -1 })
}

/** Loads these posts' pictures at once, and gives the function that makes a card of each. */
export async function cardMaker(
  req: PayloadRequest,
  posts: StoredArticle[],
): Promise<(post: StoredArticle) => PostCard> {
  const locale = languageOf(req)
  const ids = posts.map(({ image }) => image)
  const images = await loadImages(req, ids)
  return (post) => ({
    slug: post.slug ?? '',
    title: textIn(locale, post.title),
    summary: textIn(locale, post.summary),
    picture: pictureOrNull(images.get(String(post.image)), locale),
    publishedAt: (post.publishedAt ?? post.updatedAt).toISOString(),
  })
}

export async function listPosts(req: PayloadRequest, paging: Paging): Promise<PostList> {
  const [posts, total] = await Promise.all([
    newestPosts(req.payload).skip(toSkip(paging)).limit(paging.limit).toArray(),
    articles(req.payload, 'posts').countDocuments(LIVE),
  ])
  return pageOf(posts.map(await cardMaker(req, posts)), total, paging)
}
