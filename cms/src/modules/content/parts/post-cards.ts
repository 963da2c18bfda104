import type { PostCard } from '@vitrina/shared/content/post-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import type { StoredArticle } from '../store/articles'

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
