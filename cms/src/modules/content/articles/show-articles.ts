import type { DeliveryTerms, PageView } from '@vitrina/shared/content/page-view'
import type { PostList, PostView } from '@vitrina/shared/content/post-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import { richTextIn } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import type { Stored } from '../../../platform/database/ids'
import { pageOf, toSkip, type Paging } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { registered } from '../../../platform/registry/module'
import { loadEmbeds } from '../parts/load-embeds'
import { cardMaker } from '../parts/post-cards'
import { showSections, type Audience } from '../sections/show-sections'
import {
  countPublishedPosts,
  findLatestDraft,
  findNewestPosts,
  findPublished,
  type StoredArticle,
} from '../store/articles'

declare module '../../../platform/registry/module' {
  interface Module {
    deliveryTerms?: ((req: PayloadRequest) => Promise<DeliveryTerms[]>)[]
  }
}

async function pageView(
  req: PayloadRequest,
  page: StoredArticle,
  audience: Audience,
): Promise<PageView> {
  const locale = languageOf(req)
  const body = richTextIn(locale, page.body)
  const [listDeliveries] = page.showsDeliveries ? registered(req.payload, 'deliveryTerms') : []
  return {
    slug: page.slug ?? '',
    title: textIn(locale, page.title),
    summary: textIn(locale, page.summary),
    body,
    embeds: await loadEmbeds(req, body),
    sections: await showSections(req, page.sections, audience),
    showsDeliveries: Boolean(page.showsDeliveries),
    deliveries: (await listDeliveries?.(req)) ?? [],
    updatedAt: page.updatedAt.toISOString(),
  }
}

export async function showPage(req: PayloadRequest, slug: string): Promise<PageView> {
  return pageView(req, orNotFound(await findPublished(req.payload, 'pages', slug)), 'shoppers')
}

export async function previewPage(req: PayloadRequest, id: string): Promise<PageView> {
  return pageView(req, orNotFound(await findLatestDraft(req, 'pages', id)), 'editors')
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
