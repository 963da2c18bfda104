import { embedIn, type Embeds } from '@vitrina/shared/content/embeds'
import type { PageView } from '@vitrina/shared/content/page-view'
import type { PostCard, PostList, PostView } from '@vitrina/shared/content/post-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import { cardTag } from '@vitrina/shared/platform/cache-tags'
import { richTextIn, type RichText } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import type { Stored } from '../../../platform/database/ids'
import { pageOf, toSkip, type Paging } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { productCard } from '../../catalog/browsing/product-card'
import { traitTag } from '../../catalog/live/list-tags'
import { loadImages, pictureOrNull, toPicture } from '../../catalog/media/pictures'
import { findListings } from '../../catalog/store/listings'
import {
  countPublishedPosts,
  findLatestDraft,
  findNewestPosts,
  findPublished,
  type StoredArticle,
} from '../store/articles'

async function loadEmbeds(req: PayloadRequest, text: RichText | null): Promise<Embeds> {
  const locale = languageOf(req)
  const references = (text?.root.children ?? []).flatMap((node) => embedIn(node) ?? [])
  const idsOf = (wanted: keyof Embeds): string[] =>
    references.filter(({ kind }) => kind === wanted).map(({ id }) => id)

  const images = await loadImages(req, idsOf('pictures'))
  const products = idsOf('products')
  const visible = products.length > 0 ? await findListings(req, { products, visible: true }) : []
  return {
    pictures: Object.fromEntries([...images].map(([id, image]) => [id, toPicture(image, locale)])),
    products: Object.fromEntries(visible.map((each) => [each.product, productCard(each, locale)])),
  }
}

/** A product that it names and doesn't show may yet be put on show. */
export function articleTags({ body, embeds }: PageView | PostView): string[] {
  const namesProducts = body?.root.children.some((node) => embedIn(node)?.kind === 'products')
  const cards = Object.values(embeds.products).map(({ id }) => cardTag(id))
  return namesProducts ? [...cards, traitTag('place')] : []
}

async function pageView(req: PayloadRequest, page: StoredArticle): Promise<PageView> {
  const locale = languageOf(req)
  const body = richTextIn(locale, page.body)
  return {
    slug: page.slug ?? '',
    title: textIn(locale, page.title),
    summary: textIn(locale, page.summary),
    body,
    embeds: await loadEmbeds(req, body),
    showsDeliveries: Boolean(page.showsDeliveries),
    updatedAt: page.updatedAt.toISOString(),
  }
}

export async function showPage(req: PayloadRequest, slug: string): Promise<PageView> {
  return pageView(req, orNotFound(await findPublished(req.payload, 'pages', slug)))
}

export async function previewPage(req: PayloadRequest, id: string): Promise<PageView> {
  return pageView(req, orNotFound(await findLatestDraft(req, 'pages', id)))
}

/** Loads these posts' pictures at once, and gives the function that makes a card of each. */
async function cardMaker(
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
    findNewestPosts(req.payload, { skip: toSkip(paging), limit: paging.limit }),
    countPublishedPosts(req.payload),
  ])
  return pageOf(posts.map(await cardMaker(req, posts)), total, paging)
}

const MORE_POSTS = 2

async function postView(req: PayloadRequest, post: Stored<StoredArticle>): Promise<PostView> {
  const body = richTextIn(languageOf(req), post.body)
  const others = await findNewestPosts(req.payload, { except: post._id, limit: MORE_POSTS })
  const [toCard, embeds] = await Promise.all([
    cardMaker(req, [post, ...others]),
    loadEmbeds(req, body),
  ])
  const updatedAt = post.updatedAt.toISOString()
  return { ...toCard(post), body, embeds, updatedAt, more: others.map(toCard) }
}

export async function showPost(req: PayloadRequest, slug: string): Promise<PostView> {
  return postView(req, orNotFound(await findPublished(req.payload, 'posts', slug)))
}

export async function previewPost(req: PayloadRequest, id: string): Promise<PostView> {
  return postView(req, orNotFound(await findLatestDraft(req, 'posts', id)))
}
