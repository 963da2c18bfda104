import type { Page } from '../platform/page'
import type { Picture } from '../platform/picture'
import type { RichText } from '../platform/rich-text'
import type { Embeds } from './embeds'

export interface PostCard {
  slug: string
  title: string
  summary: string
  picture: Picture | null
  publishedAt: string
}

/** `GET /api/shop/posts`, which takes `page` and `limit`: published posts, newest first. */
export type PostList = Page<PostCard>

/** `GET /api/shop/posts/{slug}`: a published post. */
export interface PostView extends PostCard {
  body: RichText | null
  embeds: Embeds
  updatedAt: string
  /** The newest of the other posts. */
  more: PostCard[]
}

export const BLOG_PATH = '/blog'

export function postPath(slug: string): string {
  return `${BLOG_PATH}/${slug}`
}
